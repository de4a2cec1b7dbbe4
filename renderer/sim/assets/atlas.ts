// The JSON of Aseprite and TexturePacker, which share their format: frames as a hash or an array, and `meta`.
import { flag, list, oneOf, positive, record, text, whole } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { show, suggest } from '../errors/wording.ts'
import { type AssetFiles, parseJson } from './asset-files.ts'
import type { Animation, Frame, Sheet } from './assets.ts'
import { checkFrameCount, checkInside, MAX_FRAMES } from './frames.ts'
import { resolvePath } from './paths.ts'

/** Frames a second, where nothing says otherwise. */
export const DEFAULT_RATE = 10
const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const
/** Over all the tags of an atlas, with their repeats. */
const MAX_STEPS = 4 * MAX_FRAMES
/** Put before every key of digits alone, which an object would otherwise sort out of the file's order. */
const KEY_GUARD = '#'

export async function loadAtlas(by: string, path: string, files: AssetFiles): Promise<Sheet> {
  const place = `${by}: '${path}'`
  const source = await files.text(by, path)
  parseJson(place, source)
  const atlas = record(place, 'the file', parseJson(place, guardKeys(source)))
  if (atlas.textures !== undefined)
    throw new EvenstepError(`${place} is a multi-pack atlas, which is not supported. Export it as JSON (Hash).`)
  const meta = record(place, 'meta', atlas.meta)
  const image = resolvePath(place, path, text(place, 'meta.image', meta.image))
  const size = await files.imageSize(place, image)
  const entries = frameEntries(place, atlas.frames)
  const frames: Frame[] = []
  const seconds: number[] = []
  for (const [name, value] of entries) {
    const framePlace = `${place}, frame ${show(name)}`
    const entry = record(framePlace, 'it', value)
    const frame = readFrame(framePlace, image, entry)
    checkInside(framePlace, frame, size)
    frames.push(frame)
    seconds.push(
      entry.duration === undefined ? 1 / DEFAULT_RATE : positive(framePlace, 'duration', entry.duration) / 1000,
    )
  }
  const frameNames = new Map(entries.map(([name], index) => [name, index]))
  const animations = readTags(place, meta.frameTags ?? [], seconds)
  // TexturePacker lists the runs of numbered frames that it finds.
  for (const [key, names] of Object.entries(record(place, 'animations', atlas.animations ?? {}))) {
    const name = unguarded(key)
    const run = list(place, `animations.${name}`, names).map((frame) =>
      frameNumber(`${place}, animation ${show(name)}`, { frames, frameNames }, text(place, 'a frame name', frame)),
    )
    if (run.length > 0) animations.set(name, { frames: run, seconds: run.map((frame) => seconds[frame]), loop: true })
  }
  return { frames, frameNames, animations }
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
  const entries: [string, unknown][] = Array.isArray(frames)
    ? frames.map((frame, index) => [text(place, 'filename', frame?.filename ?? String(index)), frame])
    : Object.entries(record(place, 'frames', frames)).map(([key, frame]) => [unguarded(key), frame])
  if (entries.length === 0) throw new EvenstepError(`${place} has no frames. Export it again.`)
  checkFrameCount(place, entries.length)
  return entries
}

function readFrame(place: string, image: string, entry: Record<string, unknown>): Frame {
  const box = record(place, 'frame', entry.frame)
  const kept = record(place, 'spriteSourceSize', entry.spriteSourceSize ?? { x: 0, y: 0 })
  const full = record(place, 'sourceSize', entry.sourceSize ?? box)
  return {
    image,
    x: whole(place, 'frame.x', box.x),
    y: whole(place, 'frame.y', box.y),
    width: whole(place, 'frame.w', box.w, 1),
    height: whole(place, 'frame.h', box.h, 1),
    rotated: flag(place, 'rotated', entry.rotated ?? false),
    fullWidth: whole(place, 'sourceSize.w', full.w, 1),
    fullHeight: whole(place, 'sourceSize.h', full.h, 1),
    offsetX: whole(place, 'spriteSourceSize.x', kept.x),
    offsetY: whole(place, 'spriteSourceSize.y', kept.y),
  }
}

function readTags(place: string, tags: unknown, seconds: readonly number[]): Map<string, Animation> {
  const animations = new Map<string, Animation>()
  let steps = 0
  for (const value of list(place, 'meta.frameTags', tags)) {
    const tag = record(place, 'a tag', value)
    const name = text(place, "a tag's name", tag.name)
    const tagPlace = `${place}, tag ${show(name)}`
    const from = whole(tagPlace, 'from', tag.from, 0, seconds.length - 1)
    const to = whole(tagPlace, 'to', tag.to, from, seconds.length - 1)
    const direction = oneOf(tagPlace, 'direction', tag.direction ?? 'forward', DIRECTIONS)
    // Aseprite writes the count as a string, and leaves it out for a tag that repeats without end.
    const passes = whole(tagPlace, 'repeat', typeof tag.repeat === 'string' ? Number(tag.repeat) : (tag.repeat ?? 0))
    steps += (to - from + 1) * (passes || 2)
    if (steps > MAX_STEPS) throw new EvenstepError(`${place}: its tags play over ${MAX_STEPS} frames, the limit.`)
    const frames = tagFrames(from, to, direction, passes)
    animations.set(name, { frames, seconds: frames.map((frame) => seconds[frame]), loop: passes === 0 })
  }
  return animations
}

/** A ping-pong shows the frame at which it turns once, and each way counts as a pass. */
function tagFrames(from: number, to: number, direction: (typeof DIRECTIONS)[number], passes: number): number[] {
  const out = Array.from({ length: to - from + 1 }, (_, index) => from + index)
  if (direction.endsWith('reverse')) out.reverse()
  const back = out.toReversed()
  if (!direction.startsWith('pingpong')) return Array.from({ length: passes || 1 }, () => out).flat()
  if (passes === 0) return [...out, ...back.slice(1, -1)]
  return Array.from({ length: passes }, (_, pass) => (pass % 2 ? back : out).slice(Math.min(pass, 1))).flat()
}
