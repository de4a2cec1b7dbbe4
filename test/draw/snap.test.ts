import { expect, test } from 'vitest'
import { movesWithCamera, roundToPixel, snapShift } from '../../renderer/draw/layout/snap.ts'

const frames = Array.from({ length: 1000 }, (_, frame) => frame)
const scales = [1, 1.875, 3]

/** The device pixel of a world place, seen by a camera at the canvas's corner. */
function pixelOf(place: number, camera: number, scale: number, withCamera: boolean) {
  const origin = -camera * scale
  return roundToPixel(origin + place * scale + snapShift(origin, withCamera))
}

test('what moves with the camera stays on one pixel, where rounding each apart would flicker', () => {
  for (const scale of scales) {
    for (const ahead of [160, 160.5, 160.25, 159.3]) {
      const cameras = frames.map((frame) => 1e6 + frame * 0.6943)
      const pixels = cameras.map((camera) => pixelOf(camera + ahead, camera, scale, movesWithCamera(3.3, 3.3)))
      expect(new Set(pixels).size).toBe(1)
      expect(Math.abs(pixels[0] - ahead * scale)).toBeLessThan(0.52)
    }
  }
  const apart = frames.map((frame) => Math.round(frame * 0.6943 + 159.3) - Math.round(frame * 0.6943))
  expect(new Set(apart).size).toBe(2)
})

test('things that stand still keep their distance, and never step back, as the camera passes', () => {
  for (const scale of scales) {
    const [near, far] = [100.3, 141.8].map((place) =>
      frames.map((frame) => pixelOf(place, frame * 0.137, scale, movesWithCamera(0, 0.5))),
    )
    expect(new Set(frames.map((frame) => far[frame] - near[frame])).size).toBe(1)
    expect(near).toEqual(near.toSorted((a, b) => b - a))
  }
})

test('nothing withCamera with a camera that stands still', () => {
  expect([movesWithCamera(0, 0), movesWithCamera(2, 0), movesWithCamera(-2, 2)]).toEqual([false, false, false])
})
