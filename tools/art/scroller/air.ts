import { noise } from '../pixel/pixels.ts'
import { PERIOD } from './land.ts'
import { box, colour, ellipse, gradient, type Point, Sheet } from './sheet.ts'

const SUN: Point = [690, 232]

export function sky(): Sheet {
  const dusk = [0x232456, 0x45377a, 0x94508e, 0xe8788a, 0xffb88a].map((rgb) => colour(rgb))
  const sheet = new Sheet(960, 540, 1).fill(box(0, 0, 960, 540), gradient(0, 330, ...dusk))
  for (let star = 0; star < 90; star++) {
    const y = 150 * noise(star, 1) ** 1.5
    sheet.fill(ellipse(4 + 950 * noise(star, 2), y, 0.5 + 0.7 * noise(star, 3)), colour(0xffffff, 0.9 - y / 170))
  }
  const fromSun = (x: number, y: number): number => Math.hypot(x - SUN[0], y - SUN[1])
  return sheet
    .fill(box(0, 0, 960, 540), (x, y) => colour(0xffd9a0, Math.exp(-fromSun(x, y) / 95)))
    .fill(ellipse(...SUN, 40), colour(0xfff4d6))
}

export function clouds(): Sheet {
  const sheet = new Sheet(PERIOD, 200, 2)
  for (let cloud = 0; cloud < 9; cloud++) {
    const x = (PERIOD * (cloud + 0.7 * noise(cloud, 4))) / 9
    const base = 60 + 130 * ((cloud * 0.382) % 1)
    const half = 70 + 90 * noise(cloud, 5)
    // Each puff is a half disc, and the outline follows whichever is highest.
    const rise = (across: number): number =>
      Array.from({ length: 11 }, (_, puff) => {
        const place = (puff - 5) / 6.5
        const radius = half * (0.1 + 0.2 * noise(cloud, 10 + puff)) * (1.2 - Math.abs(place))
        return 0.7 * Math.sqrt(Math.max(0, radius ** 2 - ((across - place * half) * 0.8) ** 2))
      }).reduce((most, each) => Math.max(most, each), 4 * (1 - (across / half) ** 2))
    const outline = Array.from({ length: 201 }, (_, step): Point => {
      const across = half * (step / 100 - 1)
      return [x + across, base - rise(across)]
    })
    sheet.fill(outline, gradient(base - half / 4, base, colour(0xc98ab8, 0.25), colour(0xffc4a8, 0.3 + base / 400)))
  }
  return sheet
}

export function ring(): Sheet {
  const band = (outer: number, inner: number): Point[] => {
    const [outside, inside] = [outer, inner].map((radius) => ellipse(32, 60, radius - 28, radius))
    return [...outside, outside[0], ...inside, inside[0]]
  }
  const sheet = new Sheet(64, 120, 2)
  for (let glow = 1; glow < 10; glow++) sheet.fill(band(48 + glow, 44 - glow), colour(0xffc860, 0.05))
  return sheet.fill(band(48.5, 43.5), colour(0xffd166)).fill(band(47, 45), colour(0xfffbe8))
}

/** Three frames, which differ in the propeller and the scarf. */
export function plane(): Sheet {
  const sheet = new Sheet(3 * 96, 48, 2)
  const [cream, red, dark] = [colour(0xfff1dc), gradient(16, 36, colour(0xff6b5a), colour(0xb82f48)), colour(0x35203f)]
  for (let frame = 0; frame < 3; frame++) {
    const x = 96 * frame
    const path = (text: string): Point[] =>
      text.split(' ').map((pair): Point => [x + Number(pair.split(',')[0]), Number(pair.split(',')[1])])
    const flutter = [13, 15.5, 17][frame]
    sheet
      .fill(path('60,32 62,32 67,42 72,32 74,32 68,44 66,44'), dark)
      .fill(ellipse(x + 67, 42.5, 4.2), dark)
      .fill(ellipse(x + 67, 42.5, 1.6), cream)
      .fill(path(`46,17 39,${flutter + 1} 31,${28 - flutter} 33,${31.5 - flutter} 39,${flutter + 4} 46,20`), cream)
      .fill(ellipse(x + 47, 15.5, 4), dark)
      .fill(ellipse(x + 49.4, 16, 2.2, 2.6), colour(0xffc79c))
      .fill(path('8,25 6,13 8,10 12,10 15,12 22,23'), red)
      .fill(path('7,23 41,19 44,21.5 50,21.5 53,18 76,18 81,20 83,26 81,32 75,35 50,35 9,27.5'), red)
      .fill(path('24,24.5 74,24 74,26.5 24,26'), cream)
      .fill(path('75,18 81,20 83,26 81,32 75,35'), dark)
      .fill(ellipse(x + 14, 24.5, 10, 1.5), cream)
      .fill(path('57,9 58.4,9 55.4,33 54,33'), dark)
      .fill(path('70,9 71.4,9 68.4,33 67,33'), dark)
      .fill(ellipse(x + 64, 8.5, 16, 2.6), cream)
      .fill(ellipse(x + 60, 33.5, 15, 2.4), cream)
      .fill(ellipse(x + 86, 26, 2.2, 16), colour(0xffffff, 0.25))
      .fill(ellipse(x + 86, 26, 1.1, [15, 9, 4][frame]), cream)
      .fill(ellipse(x + 85, 26, 3.6, 2.4), colour(0xffd166))
  }
  return sheet
}
