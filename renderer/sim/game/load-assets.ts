import type { AnimationDeclaration, AssetDeclaration } from '../api/assets.ts'
import { AssetFiles, decodeText, parseJson } from '../assets/asset-files.ts'
import {
  type Assets,
  type BitmapFont,
  type DataFile,
  glyphSheetOf,
  isBitmapFont,
  type ReadFile,
  type Sheet,
} from '../assets/assets.ts'
import { DEFAULT_RATE, frameNumber, loadAtlas } from '../assets/atlas.ts'
import { gridFrames } from '../assets/frames.ts'
import { readBitmapFont } from '../assets/read-bitmap-font.ts'
import type { TileMap } from '../assets/tile-map.ts'
import { show } from '../errors/wording.ts'

/** What one declaration adds to a game's assets. */
interface Loaded {
  readonly sheets?: Iterable<readonly [string, Sheet]>
  readonly map?: TileMap
  readonly bitmapFont?: BitmapFont
  readonly data?: DataFile
}

/**
 * Reads what `checkAssets` returned, and all that those files refer to. Progress counts declarations. A page
 * `skipsStreams`, since the build has checked that they are there.
 */
export async function loadAssets(
  declarations: Readonly<Record<string, AssetDeclaration>>,
  read: ReadFile,
  onProgress?: (done: number, total: number) => void,
  skipsStreams: boolean = false,
): Promise<Assets> {
  const files = new AssetFiles(read)
  const declared = Object.entries(declarations)
  const streams = new Set(declared.flatMap(([name, asset]) => ('sound' in asset && asset.stream ? name : [])))
  let done = 0
  onProgress?.(done, declared.length)
  // All are waited for and then taken in order, so that neither the result nor the error depends on the disk's timing.
  const outcomes = await Promise.allSettled(
    declared.map(async ([name, declaration]) => {
      const loaded: Loaded = skipsStreams && streams.has(name) ? {} : await loadAsset(name, declaration, files)
      onProgress?.(++done, declared.length)
      return loaded
    }),
  )
  const sheets = new Map<string, Sheet>()
  const maps = new Map<string, TileMap>()
  const sounds = new Map<string, string>()
  const fonts = new Map<string, string>()
  const bitmapFonts = new Map<string, BitmapFont>()
  const data = new Map<string, DataFile>()
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === 'rejected') throw outcome.reason
    const [name, declaration] = declared[index]
    for (const [key, sheet] of outcome.value.sheets ?? []) sheets.set(key, sheet)
    if (outcome.value.map) maps.set(name, outcome.value.map)
    if (outcome.value.data) data.set(name, outcome.value.data)
    if ('sound' in declaration) sounds.set(name, declaration.sound)
    if (outcome.value.bitmapFont) bitmapFonts.set(name, outcome.value.bitmapFont)
    else if ('font' in declaration) fonts.set(name, declaration.font)
  }
  return {
    sheets,
    maps,
    sounds,
    fonts,
    bitmapFonts,
    streams,
    data,
    files: new Map([...files.loaded].sort(([a], [b]) => (a < b ? -1 : 1))),
  }
}

async function loadAsset(name: string, declaration: AssetDeclaration, files: AssetFiles): Promise<Loaded> {
  const by = `asset ${show(name)}`
  if ('map' in declaration || 'tileset' in declaration) {
    const { loadMap } = await import('../systems/tiles/load-map.ts')
    return loadMap(by, name, declaration, files)
  }
  if ('font' in declaration && isBitmapFont(declaration.font)) {
    const [bitmapFont, glyphs] = await readBitmapFont(by, declaration.font, files)
    return { bitmapFont, sheets: [[glyphSheetOf(name), glyphs]] }
  }
  if ('sound' in declaration || 'font' in declaration) {
    await files.bytes(by, 'sound' in declaration ? declaration.sound : declaration.font)
    return {}
  }
  if ('bytes' in declaration)
    return { data: { kind: 'bytes', content: await files.bytes(by, declaration.bytes, true) } }
  if ('text' in declaration) {
    const content = decodeText(`${by}: '${declaration.text}'`, await files.bytes(by, declaration.text, true))
    return { data: { kind: 'text', content } }
  }
  if ('json' in declaration) {
    const content = await files.text(by, declaration.json)
    parseJson(`${by}: '${declaration.json}'`, content)
    return { data: { kind: 'json', content } }
  }
  let sheet: Sheet
  if ('atlas' in declaration) sheet = await loadAtlas(by, declaration.atlas, files)
  else {
    const { image, frameSize, margin = 0, spacing = 0 } = declaration
    const size = await files.imageSize(by, image)
    const frames = gridFrames(by, image, size, { cell: frameSize ?? size, margin, spacing })
    sheet = { frames, frameNames: new Map(), animations: new Map() }
  }
  return { sheets: [[name, withAnimations(by, sheet, declaration.animations ?? {})]] }
}

function withAnimations(by: string, sheet: Sheet, declared: Readonly<Record<string, AnimationDeclaration>>): Sheet {
  const animations = new Map(sheet.animations)
  for (const [name, { frames, rate = DEFAULT_RATE, loop = true }] of Object.entries(declared))
    animations.set(name, {
      frames: frames.map((frame) => frameNumber(`${by}, animation ${show(name)}`, sheet, frame)),
      seconds: frames.map(() => 1 / rate),
      loop,
    })
  return { ...sheet, animations }
}
