/** A canvas off the screen. */
export type Surface = OffscreenCanvasRenderingContext2D

/** `inMemory` keeps its pixels off the GPU, for a surface that is read back. */
export function createSurface(width: number, height: number, inMemory: boolean): Surface {
  const surface = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: inMemory })
  if (!surface) throw new Error('This browser has no Canvas2D.')
  return surface
}

/** Gives a surface a new size, and wipes it and its settings. */
export function resetSurface(surface: Surface, width: number, height: number): void {
  surface.canvas.width = width
  surface.canvas.height = height
}
