import { noise, Pixels, shade } from '../pixel/pixels.ts'
import type { Theme } from './themes.ts'

/** The game's size. Each backdrop joins up with itself at its sides. */
export const VIEW_WIDTH = 384
export const VIEW_HEIGHT = 216

const blank = (): Pixels => new Pixels(VIEW_WIDTH, VIEW_HEIGHT)
const wave = (x: number, times: number, phase: number): number =>
  Math.sin((2 * Math.PI * x * times) / VIEW_WIDTH + phase)

/** The nearest way from `from` to `x`, on a picture that wraps. */
function across(x: number, from: number): number {
  return ((x - from + 1.5 * VIEW_WIDTH) % VIEW_WIDTH) - VIEW_WIDTH / 2
}

function sky({ name, sky: ramp }: Theme): Pixels {
  // Mostly flat bands, dithered only where two meet.
  const picture = blank().paint((x, y) => {
    const level = y / 32
    return shade(ramp, Math.floor(level) + Math.max(0, (level % 1) * 3 - 2), x, y)
  })
  if (name === 'caverns') return picture
  if (name === 'meadow')
    return picture.around(310, 42, (radius) => (radius < 14 ? 0xfffbe0 : radius < 17 ? 0xc6ecf6 : undefined))
  picture.paint((x, y) => (noise(x, y) < (90 - y) / 14_000 ? 0xf2e6ff : undefined))
  return picture.around(290, 112, (radius) => (radius < 26 ? 0xffe9b8 : radius < 29 ? 0xffb088 : undefined))
}

/** Heaps of discs with flat bottoms. */
function clouds(light: number, dark: number): Pixels {
  const picture = blank()
  for (let cloud = 0; cloud < 4; cloud++) {
    const base = Math.floor(34 + 62 * noise(cloud, 8))
    const puffs = [-24, -12, 2, 16, 27].map((offset, puff) => ({
      x: 96 * cloud + 30 * noise(cloud, 2) + offset,
      radius: 15 - Math.abs(offset) / 3 - 4 * noise(cloud, puff),
    }))
    const inside = (x: number, y: number): boolean =>
      y < base && puffs.some((puff) => Math.hypot(across(x, puff.x), y - base + puff.radius / 3) < puff.radius)
    picture.paint((x, y) => (inside(x, y) ? (inside(x + 2, y + 3) ? light : dark) : undefined))
  }
  return picture
}

/** Peaks that are lit from the right, down to a ragged line. */
function peaks([light, body]: readonly number[], count: number, top: number, steepness: number, seed: number): Pixels {
  const picture = blank()
  const summits = Array.from({ length: count }, (_, peak) => ({
    x: ((peak + 0.7 * noise(peak, seed)) * VIEW_WIDTH) / count,
    y: top + 42 * noise(peak, seed + 1),
  }))
  for (const peak of summits.sort((a, b) => a.y - b.y))
    picture.paint((x, y) => {
      const [aside, depth] = [across(x, peak.x), y - peak.y]
      if (depth < Math.abs(aside) * steepness + 2 * wave(x, 19, seed)) return undefined
      const lit = aside > 3 * Math.sin(depth / 4) - depth / 6 && depth < 44 + 6 * wave(x, 31, 0)
      return lit ? shade([light, body], (depth - 30) / 14, x, y) : body
    })
  return picture
}

function hills([light, body]: readonly number[], top: number, crownAt: (x: number) => number): Pixels {
  return blank().paint((x, y) => {
    const depth = y - (top + 10 * wave(x, 2, top) + 5 * wave(x, 5, 1) - crownAt(x))
    return depth < 0 ? undefined : shade([light, body], (depth - 3) / 6, x, y)
  })
}

/** Rock that hangs from the roof and rises from the floor, and here and there meets. */
function dripstone([light, body]: readonly number[], count: number, seed: number): Pixels {
  const inside = (x: number, y: number): boolean => {
    const fromEdge = Math.min(y + 14, VIEW_HEIGHT - 24 - y) + 3 * wave(x, 13, seed) + 2 * noise(x >> 1, y >> 3)
    for (let cone = 0; cone < count; cone++) {
      const aside = Math.abs(across(x, ((cone + 0.8 * noise(cone, seed)) * VIEW_WIDTH) / count))
      if (fromEdge < 16 + (30 + 130 * noise(cone, seed + 1) ** 2) * Math.exp(-aside / (60 / count + 3))) return true
    }
    return false
  }
  return blank().paint((x, y) => (inside(x, y) ? (inside((x + 2) % VIEW_WIDTH, y) ? body : light) : undefined))
}

/** The image layers of a level from the farthest, with how fast each scrolls. */
export function backdrops(theme: Theme): { name: string; picture: Pixels; parallax: readonly [number, number] }[] {
  const [far, middle, near] = theme.distance
  const treetops = (x: number): number => Math.sqrt(64 - ((x % 16) - 7.5) ** 2) * (0.6 + noise(x >> 4, 3))
  const pines = (x: number): number => (6 - Math.abs((x % 12) - 5.5)) * (2 + 2 * noise(Math.floor(x / 12), 4))
  const pictures = {
    meadow: () => [
      clouds(0xffffff, 0xd8eefa).stamp(peaks(far, 5, 72, 0.8, 1), 0, 0),
      hills(middle, 138, () => 0),
      hills(near, 164, treetops),
    ],
    caverns: () => [dripstone(far, 11, 1), dripstone(middle, 7, 5), dripstone(near, 4, 9)],
    summit: () => [peaks(far, 4, 84, 0.95, 3), peaks(middle, 6, 116, 0.8, 7), hills(near, 182, pines)],
  }[theme.name]()
  const rise = theme.name === 'caverns' ? 0 : 0.3
  return [sky(theme), ...pictures].map((picture, index) => {
    const speed = [0, 0.125, 0.25, 0.5][index]
    return { name: ['sky', 'far', 'middle', 'near'][index], picture, parallax: [speed, speed * rise] }
  })
}
