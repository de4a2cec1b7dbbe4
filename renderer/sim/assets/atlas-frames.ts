import { finite, flag, list, type Pair, record, whole } from '../errors/check.ts'
import type { Frame } from './assets.ts'

export function readFrame(place: string, image: string, entry: Record<string, unknown>): Frame {
  const box = record(place, 'frame', entry.frame)
  const kept = record(place, 'spriteSourceSize', entry.spriteSourceSize ?? { x: 0, y: 0 })
  const full = record(place, 'sourceSize', entry.sourceSize ?? box)
  const [width, height] = [whole(place, 'frame.w', box.w, 1), whole(place, 'frame.h', box.h, 1)]
  // Aseprite counts its inner padding into `frame`, but not into the size of what it kept.
  const spare = width - Number(kept.w)
  const padding = spare > 0 && spare < width && spare % 2 === 0 && spare === height - Number(kept.h) ? spare / 2 : 0
  // TexturePacker writes `pivot`, but `anchor` for PixiJS and Phaser.
  const pivot = entry.anchor ?? entry.pivot
  return {
    image,
    x: whole(place, 'frame.x', box.x) + padding,
    y: whole(place, 'frame.y', box.y) + padding,
    width: width - 2 * padding,
    height: height - 2 * padding,
    rotated: flag(place, 'rotated', entry.rotated ?? false),
    fullWidth: whole(place, 'sourceSize.w', full.w, 1),
    fullHeight: whole(place, 'sourceSize.h', full.h, 1),
    offsetX: finite(place, 'spriteSourceSize.x', kept.x),
    offsetY: finite(place, 'spriteSourceSize.y', kept.y),
    ...(pivot ? { pivot: pointOf(place, 'pivot', pivot) } : {}),
  }
}

/**
 * Aseprite keeps a pivot in a slice, whose keys each hold from their frame on. If just one slice has a pivot, this gives
 * it to the frames from `first` on.
 */
export function applySlicePivot(place: string, slices: unknown, frames: Frame[], first: number): void {
  const pivoted = list(place, 'meta.slices', slices)
    .map((slice) => list(place, "a slice's keys", record(place, 'a slice', slice).keys ?? []))
    .map((keys) => keys.map((key) => record(place, "a slice's key", key)))
    .filter((keys) => keys.some(({ pivot }) => pivot))
  if (pivoted.length !== 1) return
  const keys = new Map(pivoted[0].map((key) => [key.frame, key]))
  let key: Record<string, unknown> | undefined
  for (let index = first; index < frames.length; index++) {
    key = keys.get(index - first) ?? key
    if (!key?.pivot) continue
    const [corner, pivot] = [
      pointOf(place, "a slice's bounds", key.bounds),
      pointOf(place, "a slice's pivot", key.pivot),
    ]
    const frame = frames[index]
    frames[index] = {
      ...frame,
      pivot: [(corner[0] + pivot[0]) / frame.fullWidth, (corner[1] + pivot[1]) / frame.fullHeight],
    }
  }
}

function pointOf(place: string, field: string, value: unknown): Pair {
  const { x, y } = record(place, field, value)
  return [finite(place, `${field}.x`, x), finite(place, `${field}.y`, y)]
}
