// AngelCode's BMFont format, as text or XML. Both are lines or tags of a name and its key=value pairs.
import { whole } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import type { AssetFiles } from './asset-files.ts'
import type { BitmapFont, Frame, Glyph, Sheet } from './assets.ts'
import { resolvePath } from './paths.ts'

const MAX_GLYPHS = 65_536
const MAX_PIXELS = 16_384
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', apos: "'", quot: '"', lt: '<', gt: '>' }

type Fields = ReadonlyMap<string, string>

/** The font, and its glyphs as a sheet. */
export async function readBitmapFont(by: string, path: string, files: AssetFiles): Promise<[BitmapFont, Sheet]> {
  const place = `${by}: '${path}'`
  const bytes = await files.bytes(by, path)
  const isBinary = String.fromCharCode(...bytes.subarray(0, 3)) === 'BMF'
  const entries = isBinary ? [] : entriesOf(await files.text(by, path))
  const all = (name: string): Fields[] => entries.flatMap(([found, fields]) => (found === name ? fields : []))
  const [[info], [common], chars] = [all('info'), all('common'), all('char')]
  if (!common || chars.length === 0) {
    throw new EvenstepError(`${place} is not a bitmap font that can be read. Export it in BMFont's text or XML format.`)
  }
  if (chars.length > MAX_GLYPHS) throw new EvenstepError(`${place} has over ${MAX_GLYPHS} glyphs, which is the limit.`)
  const number = (fields: Fields, key: string, least: number, most = MAX_PIXELS): number =>
    whole(place, key, Math.round(Number(fields.get(key))), least, most)

  const pages = new Map<string | undefined, { image: string; size: readonly number[] }>()
  for (const page of all('page')) {
    const image = resolvePath(place, path, page.get('file') ?? '')
    pages.set(page.get('id'), { image, size: await files.imageSize(place, image) })
  }
  const frames: Frame[] = []
  const glyphs = new Map<number, Glyph>()
  for (const char of chars) {
    const id = number(char, 'id', -1, 0x10ffff)
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => number(char, key, 0))
    const [left, top, advance] = ['xoffset', 'yoffset', 'xadvance'].map((key) => number(char, key, -MAX_PIXELS))
    glyphs.set(id, { frame: width * height > 0 ? frames.length : undefined, left, top, advance })
    if (width * height === 0) continue
    const page = pages.get(char.get('page') ?? '0')
    if (!page || x + width > page.size[0] || y + height > page.size[1]) {
      throw new EvenstepError(`${place}: the glyph ${id} lies outside its image. Export the font and its images again.`)
    }
    const untrimmed = { fullWidth: width, fullHeight: height, offsetX: 0, offsetY: 0 }
    frames.push({ image: page.image, x, y, width, height, rotated: false, ...untrimmed })
  }
  const lineHeight = number(common, 'lineHeight', 1)
  const kernings = all('kerning').map(
    (pair) => [`${pair.get('first')} ${pair.get('second')}`, number(pair, 'amount', -MAX_PIXELS)] as const,
  )
  // A negative size means that it is matched to the height of the letters.
  const size = Math.abs(Number(info?.get('size'))) || lineHeight
  return [
    { size, lineHeight, glyphs, kernings: new Map(kernings) },
    { frames, frameNames: new Map(), animations: new Map() },
  ]
}

function entriesOf(text: string): [string, Fields][] {
  const isXml = text.trimStart().startsWith('<')
  return text.split(isXml ? '<' : '\n').map((entry) => {
    const fields = new Map<string, string>()
    for (const [, key, ...values] of entry.matchAll(/\b(\w{1,32})=(?:"([^"]*)"|'([^']*)'|(\S*))/g)) {
      const value = values.join('')
      fields.set(key, isXml ? value.replace(/&(\w+);/g, (whole, name) => ENTITIES[name] ?? whole) : value)
    }
    return [entry.match(/^\s*(\w*)/)?.[1] ?? '', fields]
  })
}
