// Makes the pictures in games/lantern/assets: node --import ./scripts/allow-typescript.js tools/art/lantern/make.ts
import { writeFileSync } from 'node:fs'
import { Pixels } from '../pixel/pixels.ts'
import { figures } from './figures.ts'
import { icons, things } from './things.ts'
import { STONES, tileset } from './tiles.ts'

const [ATLAS_WIDTH, ATLAS_HEIGHT] = [288, 224]

function write(name: string, content: Uint8Array | string): void {
  writeFileSync(new URL(`../../../games/lantern/assets/${name}`, import.meta.url), content)
}

// The atlas is packed in rows, from the tallest frames down, and described as TexturePacker would.
const drawn = Object.entries({ ...figures(), ...things() })
const pictures = [...new Set(drawn.flatMap(([, frames]) => frames))].sort((a, b) => b.height - a.height)
const atlas = new Pixels(ATLAS_WIDTH, ATLAS_HEIGHT)
const frames: Record<string, object> = {}
let [x, y, bottom] = [0, 0, 0]
for (const [index, picture] of pictures.entries()) {
  if (x + picture.width > ATLAS_WIDTH) [x, y] = [0, bottom]
  bottom = Math.max(bottom, y + picture.height)
  if (bottom > ATLAS_HEIGHT) throw new Error('The atlas is full. Raise ATLAS_HEIGHT.')
  atlas.stamp(picture, x, y)
  frames[`frame${index}`] = { frame: { x, y, w: picture.width, h: picture.height } }
  x += picture.width
}
const animations = Object.fromEntries(
  drawn.map(([name, list]) => [name, list.map((one) => `frame${pictures.indexOf(one)}`)]),
)

write('sprites.png', atlas.png())
write('sprites.json', `${JSON.stringify({ frames, animations, meta: { image: 'sprites.png' } })}\n`)
write('icons.png', icons().png())
for (const [name, stone] of Object.entries(STONES)) write(`${name}.png`, tileset(stone).png())
