// The JSON of Aseprite and TexturePacker, which share their format: frames as a hash or an array, and `meta`.
// Phaser's keeps the frames of each image under `textures`.
import { list, positive, record, text, whole } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { show, suggest } from '../errors/wording.ts'
import { type AssetFiles, parseJson } from './asset-files.ts'
import { type Animation, type Frame, isXmlAtlas, type Sheet } from './assets.ts'
import { applySlicePivot, readFrame } from './atlas-frames.ts'
import { readTags } from './atlas-tags.ts'
import { checkFrameCount, checkInside } from './frames.ts'
import { resolvePath } from './paths.ts'
import { fromStarling } from './starling-atlas.ts'

/** Frames a second, where nothing says otherwise. */
export const DEFAULT_RATE = 10
/** Put before every key of digits alone, which an object would otherwise sort out of the file's order. */
const KEY_GUARD = '#'

type Values = Record<string, unknown>

export async function loadAtlas(by: string, path: string, files: AssetFiles): Promise<Sheet> {
  const frames: Frame[] = []
  const seconds: number[] = []
  const frameNames = new Map<string, number>()
  const animations = new Map<string, Animation>()
  const runs: { place: string; name: string; names: readonly unknown[] }[] = []
  // Each file of a multi-pack may name the others, and the loop takes in those that are added.
  const paths = new Set([path])
  for (const file of paths) {
    const place = `${by}: '${file}'`
    const atlas = await openAtlas(by, file, files)
    const meta = record(place, 'meta', atlas.meta ?? {})
    const pages = list(place, 'textures', atlas.textures ?? [{ image: meta.image, frames: atlas.frames }])
    const first = frames.length
    for (const value of pages) {
      const page = record(place, 'a texture', value)
      const entries = frameEntries(place, page.frames)
      checkFrameCount(place, frames.length + entries.length)
      const image = await findImage(place, file, page.image, pages.length === 1, files)
      const size = await files.imageSize(place, image)
      for (const [name, entry] of entries) {
        const framePlace = `${place}, frame ${show(name)}`
        const { duration = 1000 / DEFAULT_RATE } = record(framePlace, 'it', entry)
        const frame = readFrame(framePlace, image, entry as Values)
        checkInside(framePlace, frame, size)
        frameNames.set(name, frames.push(frame) - 1)
        seconds.push(positive(framePlace, 'duration', duration) / 1000)
      }
    }
    if (frames.length === first) throw new EvenstepError(`${place} has no frames. Export it again.`)
    applySlicePivot(place, meta.slices ?? [], frames, first)
    for (const [name, animation] of readTags(place, meta.frameTags ?? [], seconds, first))
      animations.set(name, animation)
    // TexturePacker lists the runs of numbered frames that it finds.
    for (const [key, names] of Object.entries(record(place, 'animations', atlas.animations ?? {})))
      runs.push({ place, name: unguarded(key), names: list(place, `animations.${unguarded(key)}`, names) })
    for (const other of list(place, 'meta.related_multi_packs', meta.related_multi_packs ?? []))
      paths.add(resolvePath(place, file, text(place, 'a related pack', other)))
  }
  for (const { place, name, names } of runs) {
    const run = names.map((frame) =>
      frameNumber(`${place}, animation ${show(name)}`, { frames, frameNames }, text(place, 'a frame name', frame)),
    )
    if (run.length > 0) animations.set(name, { frames: run, seconds: run.map((frame) => seconds[frame]), loop: true })
  }
  const pivots = frames.map(({ pivot }) => pivot)
  const isOffCentre = pivots.some((pivot) => pivot?.some((share) => share !== 0.5))
  return { frames, frameNames, animations, pivots: isOffCentre ? pivots : undefined }
}

async function openAtlas(by: string, path: string, files: AssetFiles): Promise<Values> {
  const place = `${by}: '${path}'`
  const source = await files.text(by, path)
  if (isXmlAtlas(path) && source.trimStart().startsWith('<')) return fromStarling(place, source)
  parseJson(place, source)
  return record(place, 'the file', parseJson(place, guardKeys(source)))
}

/** An atlas and its image are often renamed together, so one that has a single image also looks for its own name. */
function findImage(place: string, path: string, named: unknown, isOnly: boolean, files: AssetFiles): Promise<string> {
  const twin = path.replace(/^.*\//, '').replace(/(\.[^.]*)?$/, '.png')
  const image = text(place, 'the name of its image', named || (isOnly ? twin : named))
  return files.findImage(place, path, image, [isOnly ? twin : image])
}

/** The number of a frame that is given by number or by name. */
export function frameNumber(place: string, sheet: Omit<Sheet, 'animations'>, frame: number | string): number {
  if (typeof frame === 'number' && frame >= sheet.frames.length) {
    const count = sheet.frames.length
    throw new EvenstepError(`${place}: there is no frame ${frame}. The image is cut into ${count}, numbered from 0.`)
  }
  if (typeof frame === 'number') return whole(place, 'a frame', frame, 0, sheet.frames.length - 1)
  const found = sheet.frameNames.get(frame)
  if (found !== undefined) return found
  throw new EvenstepError(`${place}: unknown frame ${show(frame)}. ${suggest(frame, [...sheet.frameNames.keys()])}`)
}

function guardKeys(source: string): string {
  return source.replace(/([{,]\s*")(#*\d+"\s*:)/g, `$1${KEY_GUARD}$2`)
}

function unguarded(key: string): string {
  return /^#+\d+$/.test(key) ? key.slice(KEY_GUARD.length) : key
}

function frameEntries(place: string, frames: unknown): [string, unknown][] {
  return Array.isArray(frames)
    ? frames.map((frame, index) => [text(place, 'filename', frame?.filename ?? String(index)), frame])
    : Object.entries(record(place, 'frames', frames)).map(([key, frame]) => [unguarded(key), frame])
}
