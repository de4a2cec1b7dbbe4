import { Pixels } from '../pixel/pixels.ts'
import { GROUND, TILE } from './terrain.ts'

const COLUMNS = 16
export const XML_HEADER = '<?xml version="1.0" encoding="UTF-8"?>'

/** Custom properties as Tiled writes them. */
export function properties(values: Readonly<Record<string, string | boolean>>): string {
  const list = Object.entries(values).map(
    ([name, value]) => `<property name="${name}"${value === true ? ' type="bool"' : ''} value="${value}"/>`,
  )
  return `<properties>${list.join('')}</properties>`
}

/** The collision shape of a tile, by its letter in a layout. */
export function collision(cell: string): string {
  const group = (object: string): string => `<objectgroup>${object}</objectgroup>`
  const box = (x: number, y: number, width: number, height: number): string =>
    `id="1" x="${x}" y="${y}" width="${width}" height="${height}"`
  if (cell === '#') return group(`<object ${box(0, 0, TILE, TILE)}/>`)
  if (cell === '=') return group(`<object ${box(0, 0, TILE, 6)}>${properties({ oneWay: true })}</object>`)
  if (cell === '^' || cell === '~') {
    const area = cell === '^' ? box(3, 10, 10, 6) : box(0, 8, TILE, 8)
    return group(`<object type="hazard" ${area}>${properties({ sensor: true })}</object>`)
  }
  if (GROUND[cell] === undefined) return ''
  const [left, right] = GROUND[cell]
  const corners = new Set([`0,${TILE - left}`, `${TILE},${TILE - right}`, `${TILE},${TILE}`, `0,${TILE}`])
  return group(`<object id="1" x="0" y="0"><polygon points="${[...corners].join(' ')}"/></object>`)
}

export function animation(firstTile: number, frames: number, milliseconds: number): string {
  const list = Array.from(
    { length: frames },
    (_, frame) => `<frame tileid="${firstTile + frame}" duration="${milliseconds}"/>`,
  )
  return `<animation>${list.join('')}</animation>`
}

/** Gathers the different tiles of a level. */
export class Tileset {
  private readonly tiles: { picture: Pixels; inner: string; kind: string }[] = []
  private readonly known: Map<string, number> = new Map()

  /** Returns the tile's number from 1, or 0 if it is empty. `inner` is the XML of its collision shape and animation. */
  add(picture: Pixels, inner = '', kind = ''): number {
    if (picture.colours.every((colour) => colour === -1)) return 0
    const key = inner + picture.colours.join()
    if (!this.known.has(key)) this.known.set(key, this.tiles.push({ picture, inner, kind }))
    return this.known.get(key) as number
  }

  /** The tileset's file and its image. */
  files(name: string): Record<string, string | Uint8Array> {
    const sheet = Pixels.sheet(
      this.tiles.map(({ picture }) => picture),
      COLUMNS,
    )
    const size = `tilewidth="${TILE}" tileheight="${TILE}" tilecount="${(COLUMNS * sheet.height) / TILE}" columns="${COLUMNS}"`
    const lines = [
      XML_HEADER,
      `<tileset version="1.8" name="${name}" ${size}>`,
      ` <image source="${name}.png" width="${sheet.width}" height="${sheet.height}"/>`,
      ...this.tiles.flatMap(({ inner, kind }, id) =>
        inner || kind ? [` <tile id="${id}"${kind && ` type="${kind}"`}>${inner}</tile>`] : [],
      ),
      '</tileset>\n',
    ]
    // Not .tsx, which editors and compilers take for TypeScript.
    return { [`${name}.xml`]: lines.join('\n'), [`${name}.png`]: sheet.png() }
  }
}
