import type { Frame } from './names.ts'

export const WIDTH = 384
export const HEIGHT = 216
export const INK = '#241a2e'
const CREAM = '#fff3dc'
export const BRASS = '#ffcf48'
export const JADE = '#5cf09a'

interface Lettering {
  /** The size of the font's pixels. A letter is five of them high. */
  readonly scale?: number
  readonly colour?: string
  readonly align?: 'left' | 'center' | 'right'
}

const OUTLINE = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
  [1, -1],
  [0, 1],
]

/** Writes outlined text with its foot at `y`, on whole pixels. */
export function write({ canvas }: Frame, text: string, x: number, y: number, lettering: Lettering = {}): void {
  const { scale = 1, colour = CREAM, align = 'center' } = lettering
  canvas.font = `${8 * scale}px letters`
  const left = Math.round(x - canvas.measureText(text).width * { left: 0, center: 0.5, right: 1 }[align])
  const edge = Math.ceil(scale / 2)
  canvas.fillStyle = INK
  for (const [dx, dy] of OUTLINE) canvas.fillText(text, left + dx * edge, y + dy * edge)
  canvas.fillStyle = colour
  canvas.fillText(text, left, y)
}

/** A dark board with a brass rim, in the middle of the screen's width. */
export function board({ canvas }: Frame, top: number, width: number, height: number): void {
  const left = (WIDTH - width) / 2
  canvas.fillStyle = `${INK}f0`
  canvas.fillRect(left, top, width, height)
  canvas.strokeStyle = BRASS
  canvas.strokeRect(left + 1.5, top + 1.5, width - 3, height - 3)
}

/** Lays a colour over the whole picture. */
export function wash({ canvas }: Frame, colour: string, opacity: number): void {
  if (opacity <= 0) return
  canvas.globalAlpha = Math.min(1, opacity)
  canvas.fillStyle = colour
  canvas.fillRect(0, 0, WIDTH, HEIGHT)
  canvas.globalAlpha = 1
}

/** Draws a frame of `props` about a point. */
export function icon({ canvas, image }: Frame, frame: number, x: number, y: number): void {
  canvas.imageSmoothingEnabled = false
  canvas.drawImage(image('props'), 16 * (frame % 16), 16 * Math.floor(frame / 16), 16, 16, x - 8, y - 8, 16, 16)
}

export function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
}
