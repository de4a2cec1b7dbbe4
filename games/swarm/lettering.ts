import type { DrawContext } from 'evenstep'

export const PALE = '#e6f6ff'
export const DIM = '#8c9ad6'

/** Writes a line of spaced capitals. */
export function write(
  canvas: DrawContext['canvas'],
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string = PALE,
  align: 'left' | 'center' | 'right' = 'center',
): void {
  canvas.font = `bold ${size}px sans-serif`
  canvas.letterSpacing = `${Math.round(size / 7)}px`
  canvas.textAlign = align
  canvas.fillStyle = colour
  canvas.fillText(text.toUpperCase(), x, y)
}

/** With its thousands set apart. */
export function figure(score: number): string {
  return String(score).replace(/\B(?=(\d{3})+$)/g, ',')
}
