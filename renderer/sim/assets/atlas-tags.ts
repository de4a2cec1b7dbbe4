// Aseprite's tags, as animations.
import { list, oneOf, record, text, whole } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { show } from '../errors/wording.ts'
import type { Animation } from './assets.ts'
import { MAX_FRAMES } from './frames.ts'

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const
/** Over all the tags of an atlas, with their repeats. */
const MAX_STEPS = 4 * MAX_FRAMES

/** `seconds` is by frame, and the tags count from the frame `first`. */
export function readTags(
  place: string,
  tags: unknown,
  seconds: readonly number[],
  first: number,
): Map<string, Animation> {
  const animations = new Map<string, Animation>()
  let steps = 0
  for (const value of list(place, 'meta.frameTags', tags)) {
    const tag = record(place, 'a tag', value)
    const name = text(place, "a tag's name", tag.name)
    const tagPlace = `${place}, tag ${show(name)}`
    const start = whole(tagPlace, 'from', tag.from)
    // Aseprite lists every tag, even when only some of the frames are exported.
    const [from, to] = [first + start, Math.min(first + whole(tagPlace, 'to', tag.to, start), seconds.length - 1)]
    if (from > to) continue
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
