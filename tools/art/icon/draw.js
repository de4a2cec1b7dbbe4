// Draws the icon of a game that has none of its own: a ball, evenly spaced along its flight up three steps.
import { writeFileSync } from 'node:fs'
import { PNG } from 'pngjs'

const SIDE_PX = 512

/** Each shape is the distance from a point to its edge, negative inside. */
const disc = (centreX, centreY, radius) => (x, y) => Math.hypot(x - centreX, y - centreY) - radius
const roundedBox = (left, top, right, bottom, radius) => (x, y) =>
  Math.hypot(Math.max(left + radius - x, x - right + radius, 0), Math.max(top + radius - y, y - bottom + radius, 0)) -
  radius

const LAYERS = [
  [roundedBox(24, 24, 488, 488, 104), [26, 31, 54], 1],
  ...[0, 1, 2].map((step) => [
    roundedBox(92 + 112 * step, 360 - 64 * step, 196 + 112 * step, 420, 18),
    [88, 110, 226],
    1,
  ]),
  [disc(144, 296, 40), [255, 205, 84], 0.3],
  [disc(244, 190, 44), [255, 205, 84], 0.6],
  [disc(368, 156, 50), [255, 205, 84], 1],
]

const image = new PNG({ width: SIDE_PX, height: SIDE_PX })
for (let at = 0; at < SIDE_PX * SIDE_PX; at++) {
  const cover = (shape) => Math.min(1, Math.max(0, 0.5 - shape((at % SIDE_PX) + 0.5, Math.floor(at / SIDE_PX) + 0.5)))
  const over = (under, [shape, colour, opacity]) => {
    const share = cover(shape) * opacity
    return under.map((value, channel) => value + (colour[channel] - value) * share)
  }
  image.data.set([...LAYERS.reduce(over, LAYERS[0][1]), 255 * cover(LAYERS[0][0])].map(Math.round), 4 * at)
}
writeFileSync(new URL('../../../templates/project/icon.png', import.meta.url), PNG.sync.write(image))
