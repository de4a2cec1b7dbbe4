import { fileURLToPath } from 'node:url'
import { launchChromium } from '../../../test/support/chromium.ts'

/** A picture as the inside of an SVG, in the game's pixels. */
export interface Drawing {
  readonly size: readonly [number, number]
  /** Image pixels to one of the game's, so that it is still sharp in full screen. 3 unless given. */
  readonly density?: number
  readonly svg: string
}

/** Writes each drawing into the folder as `<name>.png`. */
export async function rasterise(folder: URL, drawings: Readonly<Record<string, Drawing>>): Promise<void> {
  const browser = await launchChromium()
  try {
    const page = await browser.newPage()
    for (const [name, { size, density = 3, svg }] of Object.entries(drawings)) {
      await page.setViewportSize({ width: size[0] * density, height: size[1] * density })
      const frame = `viewBox="0 0 ${size.join(' ')}" stroke-linejoin="round" stroke-linecap="round"`
      await page.setContent(`<body style="margin:0"><svg style="display:block" ${frame}>${svg}</svg>`)
      await page.screenshot({ path: fileURLToPath(new URL(`${name}.png`, folder)), omitBackground: true })
    }
  } finally {
    await browser.close()
  }
}

/** Joins what `draw` gives for each index. */
export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('')
}

/** A number from 0 up to 1 that looks random, and is the same for the same seed. */
export function scatter(seed: number): number {
  const mixed = Math.imul(seed + 1, 0x9e3779b1)
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32
}

/** A gradient from top to bottom, for `url(#id)`. */
export function gradient(id: string, ...colours: string[]): string {
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  )
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>`
}
