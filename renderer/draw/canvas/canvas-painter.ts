import { type Moment, OPACITY } from '../../sim/picture/blend.ts'
import { ChangedSlots } from '../../sim/picture/change-log.ts'
import { cssColour } from '../../sim/picture/colour.ts'
import type { Appearance, Layer, Picture } from '../../sim/picture/picture.ts'
import { type ResolvedStyle, styleOf } from '../art/canvas-style.ts'
import {
  type CanvasDrawables,
  type Compositor,
  type Context2d,
  compositorOf,
  type Isolation,
} from '../contract/compositor.ts'
import type { Painter, PainterOptions } from '../contract/painter.ts'
import { DrawOrder } from '../layout/draw-order.ts'
import { Passes } from '../layout/passes.ts'
import { Projection } from '../layout/projection.ts'
import { TextBitmaps } from '../text/text-bitmaps.ts'
import { FrameCache } from './frame-cache.ts'
import { ImageRenderer } from './image-renderer.ts'
import { ParticleRenderer } from './particle-renderer.ts'
import { RenderState } from './render-state.ts'
import { ShapeRenderer } from './shape-renderer.ts'
import { TileRenderer } from './tile-renderer.ts'

/** Interpolates and draws every entity in every frame, with Canvas2D. */
export class CanvasPainter implements Painter, CanvasDrawables {
  readonly kind: 'canvas' = 'canvas'
  readonly canvas: HTMLCanvasElement = document.createElement('canvas')
  readonly context: CanvasRenderingContext2D
  readonly opaque: boolean
  readonly order: DrawOrder = new DrawOrder()
  readonly projection: Projection
  readonly passes: Passes
  readonly bitmaps: TextBitmaps

  private readonly compositor: Compositor | undefined
  private readonly background: string
  private readonly mipmaps: boolean
  private readonly changes: ChangedSlots = new ChangedSlots()
  private readonly state: RenderState
  private readonly frameCache: FrameCache
  private readonly shapes: ShapeRenderer
  private readonly images: ImageRenderer
  private readonly tiles: TileRenderer
  private readonly particles: ParticleRenderer
  private revision: number = -1

  constructor(options: PainterOptions) {
    const { size, background, pixelArt, art } = options
    this.background = cssColour(background)
    this.opaque = (background & 0xff) === 0xff
    const context = this.canvas.getContext('2d', { alpha: !this.opaque })
    if (!context) throw new Error('This browser has no Canvas2D.')
    this.context = context
    this.mipmaps = options.mipmaps === true
    this.projection = new Projection(size, pixelArt)
    this.passes = new Passes(this.order, this.projection)
    this.state = new RenderState(context, this.projection, pixelArt)
    this.bitmaps = new TextBitmaps(options, true)
    this.frameCache = new FrameCache(art)
    this.shapes = new ShapeRenderer(this.state)
    this.images = new ImageRenderer(this.state, art, this.frameCache)
    this.tiles = new TileRenderer(this.state, art, this.frameCache)
    this.particles = new ParticleRenderer(this.state, art, this.frameCache)
    this.compositor = compositorOf(options.systems)?.canvas(this)
    // A reset of the GPU wipes offscreen canvases too.
    this.canvas.addEventListener('contextrestored', () => this.tiles.dropAll())
    this.resize(Math.ceil(size[0]), Math.ceil(size[1]))
  }

  resize(width: number, height: number): void {
    this.canvas.width = width
    this.canvas.height = height
    this.projection.resize(width, height)
    this.bitmaps.resize(width, height)
    this.revision = -1
  }

  paint(picture: Picture, moment: Moment): void {
    const { changes, order, bitmaps, context, projection, passes } = this
    changes.read(picture)
    order.update(picture, changes)
    bitmaps.track(picture, changes)
    if (changes.count > 0) this.tiles.dropChanged(picture)
    if (changes.count > 0 || picture.revision !== this.revision) bitmaps.update(picture)
    this.revision = picture.revision

    if (!this.opaque) context.clearRect(0, 0, projection.width, projection.height)
    context.fillStyle = this.background
    context.fillRect(0, 0, projection.width, projection.height)
    projection.begin(picture, moment)
    passes.begin(picture)
    if (this.compositor) this.compositor.paint(picture)
    else while (this.nextPass(picture)) this.draw(picture, passes.start, passes.end, 'none', context)
  }

  nextPass(picture: Picture): boolean {
    if (!this.passes.next(picture)) return false
    const { view, viewport } = this.projection
    if (!view?.backdrop) return true
    this.context.fillStyle = cssColour(view.backdrop)
    this.context.fillRect(viewport[0], viewport[1], viewport[2] - viewport[0], viewport[3] - viewport[1])
    return true
  }

  dispose(): void {
    this.frameCache.dispose()
    this.canvas.remove()
  }

  draw(picture: Picture, start: number, end: number, isolation: Isolation, context: Context2d): void {
    const { state, projection } = this
    state.context = context
    context.imageSmoothingEnabled = !state.pixelArt
    // At this quality a browser keeps mipmaps of its own.
    if (this.mipmaps) context.imageSmoothingQuality = 'medium'
    context.save()
    let appearance: Appearance | undefined
    let layer: Layer | undefined
    let operation: ResolvedStyle['operation'] = 'source-over'
    for (let index = start; index < end; index++) {
      const slot = this.order.slots[index]
      const next = picture.appearances[slot] as Appearance
      if (next !== appearance) state.style = styleOf(next)
      appearance = next
      if (appearance.layer !== layer) {
        projection.setLayer(picture, appearance.layer)
        if (appearance.layer.clip !== layer?.clip || (!layer && projection.view?.viewport)) {
          this.clip()
          operation = 'source-over'
        }
        layer = appearance.layer
      }
      if (projection.hidden) continue
      if (state.style.operation !== operation && isolation !== 'look') {
        operation = state.style.operation
        context.globalCompositeOperation = operation
      }
      this.drawEntity(picture, slot, appearance)
    }
    context.restore()
  }

  /** A canvas can only widen its clip by going back to a saved state, which resets all else too. */
  private clip(): void {
    const { context, projection } = this.state
    const { left, top, right, bottom } = projection
    context.restore()
    context.save()
    context.beginPath()
    context.rect(left, top, Math.max(0, right - left), Math.max(0, bottom - top))
    context.clip()
  }

  private drawEntity(picture: Picture, slot: number, appearance: Appearance): void {
    const { context, projection, style } = this.state
    const { content } = appearance
    projection.setEntity(picture, slot)
    const opacity = Math.min(1, projection.pose[OPACITY]) * style.opacity
    if (opacity <= 0) return
    context.globalAlpha = opacity
    if (content.kind === 'image') this.images.draw(picture, slot, appearance, content)
    else if (content.kind === 'shape') this.shapes.draw(appearance, content)
    else if (content.kind === 'tiles') this.tiles.draw(picture, slot, appearance, content)
    else if (content.kind === 'particles') this.particles.draw(picture, slot, appearance, content)
    else this.drawText(slot)
  }

  private drawText(slot: number): void {
    const { state } = this
    const bitmap = this.bitmaps.at(slot)
    if (!bitmap) return
    state.setEntityMatrix(true)
    if (state.pixelArt || bitmap.still) state.snap()
    state.left = bitmap.left
    state.top = bitmap.top
    state.width = bitmap.width
    state.height = bitmap.height
    // The bitmap is already at the device's density, and is not pixel art even where the game is.
    state.context.imageSmoothingEnabled = true
    state.drawImage(bitmap.surface.canvas, 0)
    state.context.imageSmoothingEnabled = !state.pixelArt
  }
}
