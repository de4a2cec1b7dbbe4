import type { Pair } from '../sim/errors/check.ts'

/** Letterboxes a game in an element, on whole device pixels, so that it is sharp at any ratio of them to CSS pixels. */
export class Stage {
  /** Fills the element that was given. */
  readonly surround: HTMLElement = document.createElement('div')
  /** The picture covers this exactly. */
  readonly element: HTMLElement = document.createElement('div')
  /** In device pixels. */
  width: number = 1
  height: number = 1
  private size: Pair = [1, 1]
  private wholeScale: boolean = false
  private ratio: number = 0
  private readonly observer: ResizeObserver
  private readonly onResized: () => void

  constructor(parent: HTMLElement, onResized: () => void) {
    this.onResized = onResized
    const filling = { position: 'relative', width: '100%', height: '100%', overflow: 'hidden', background: '#000' }
    Object.assign(this.surround.style, filling)
    this.element.style.position = 'absolute'
    this.surround.append(this.element)
    parent.append(this.surround)
    this.observer = new ResizeObserver(() => this.layOut())
    this.observer.observe(this.surround)
  }

  /** With `wholeScale`, each of the game's pixels is a whole number of the device's, where there is room for one. */
  fit(size: Pair, wholeScale: boolean): void {
    this.size = size
    this.wholeScale = wholeScale
    this.layOut()
  }

  /** Moving to another display changes the pixel ratio without a resize event. */
  checkPixelRatio(): void {
    if (this.ratio !== devicePixelRatio) this.layOut()
  }

  /** Puts canvases under all else, in their order. */
  addCanvases(canvases: readonly HTMLCanvasElement[]): void {
    const covering = { position: 'absolute', inset: '0', width: '100%', height: '100%' }
    for (const canvas of canvases) Object.assign(canvas.style, covering)
    this.element.prepend(...canvases)
  }

  dispose(): void {
    this.observer.disconnect()
    this.surround.remove()
  }

  private layOut(): void {
    const ratio = devicePixelRatio
    const box = this.surround.getBoundingClientRect()
    const [roomX, roomY] = [Math.round(box.width * ratio), Math.round(box.height * ratio)]
    let scale = Math.min(roomX / this.size[0], roomY / this.size[1])
    if (this.wholeScale && scale >= 1) scale = Math.floor(scale)
    const [width, height] = this.size.map((side) => Math.max(1, Math.round(side * scale)))
    const css = (pixels: number): string => `${pixels / ratio}px`
    const place = { left: css(Math.floor((roomX - width) / 2)), top: css(Math.floor((roomY - height) / 2)) }
    Object.assign(this.element.style, { ...place, width: css(width), height: css(height) })
    this.ratio = ratio
    if (width === this.width && height === this.height) return
    this.width = width
    this.height = height
    this.onResized()
  }
}
