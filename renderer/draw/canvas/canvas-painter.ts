import type { Moment } from '../../sim/picture/blend.ts'
import { cssColour } from '../../sim/picture/colour.ts'
import type { Appearance, BlendMode, Layer, Picture } from '../../sim/picture/picture.ts'
import { DrawOrder } from '../draw-order.ts'
import { Labels } from '../labels.ts'
import type { Painter, PainterOptions } from '../painter.ts'
import { OPACITY, Projection } from '../projection.ts'
import { Cutouts } from './cutouts.ts'
import { ImageBrush } from './image-brush.ts'
import { ParticleBrush } from './particle-brush.ts'
import { Pen } from './pen.ts'
import { ShapeBrush } from './shape-brush.ts'
import { TileBrush } from './tile-brush.ts'

const OPERATIONS: Readonly<Record<BlendMode, GlobalCompositeOperation>> = {
  normal: 'source-over',
  add: 'lighter',
  multiply: 'multiply',
  screen: 'screen',
}

/** Blends and draws every entity in every frame, with Canvas2D. */
export class CanvasPainter implements Painter {
  readonly kind: 'canvas' = 'canvas'
  readonly canvas: HTMLCanvasElement = document.createElement('canvas')

  private readonly background: string
  private readonly opaque: boolean
  private readonly order: DrawOrder = new DrawOrder()
  private readonly pen: Pen
  private readonly labels: Labels
  private readonly cutouts: Cutouts
  private readonly shapes: ShapeBrush
  private readonly images: ImageBrush
  private readonly tiles: TileBrush
  private readonly particles: ParticleBrush
  private revision: number = -1

  constructor(options: PainterOptions) {
    const { size, background, pixelArt, art } = options
    this.background = cssColour(background)
    this.opaque = (background & 0xff) === 0xff
    const context = this.canvas.getContext('2d', { alpha: !this.opaque })
    if (!context) throw new Error('This browser has no Canvas2D.')
    this.pen = new Pen(context, new Projection(size, pixelArt), pixelArt)
    this.labels = new Labels(options)
    this.cutouts = new Cutouts(art)
    this.shapes = new ShapeBrush(this.pen)
    this.images = new ImageBrush(this.pen, art, this.cutouts)
    this.tiles = new TileBrush(this.pen, art, this.cutouts)
    this.particles = new ParticleBrush(this.pen, art, this.cutouts)
    // A reset of the GPU wipes the canvases off the screen too.
    this.canvas.addEventListener('contextrestored', () => this.tiles.forget())
    this.resize(Math.ceil(size[0]), Math.ceil(size[1]))
  }

  resize(width: number, height: number): void {
    this.canvas.width = width
    this.canvas.height = height
    this.pen.projection.resize(width, height)
    this.labels.resize(width, height)
    this.revision = -1
  }

  paint(picture: Picture, moment: Moment): void {
    const { order, labels } = this
    const { context, projection } = this.pen
    const recast = order.update(picture)
    if (recast) {
      labels.recast(picture, order)
      this.tiles.recast(picture)
    }
    if (recast || picture.revision !== this.revision) labels.update(picture)
    this.revision = picture.revision

    if (!this.opaque) context.clearRect(0, 0, projection.width, projection.height)
    context.fillStyle = this.background
    context.fillRect(0, 0, projection.width, projection.height)
    context.imageSmoothingEnabled = !this.pen.pixelArt
    context.save()
    projection.begin(picture, moment)
    let layer: Layer | undefined
    let blendMode: BlendMode = 'normal'
    for (let index = 0; index < order.count; index++) {
      const slot = order.slots[index]
      const appearance = picture.appearances[slot]
      if (!appearance) continue
      if (appearance.layer !== layer) {
        projection.choose(picture, appearance.layer)
        if (appearance.layer.clip !== layer?.clip) {
          this.clip()
          blendMode = 'normal'
        }
        layer = appearance.layer
      }
      if (appearance.blendMode !== blendMode) {
        blendMode = appearance.blendMode
        context.globalCompositeOperation = OPERATIONS[blendMode]
      }
      this.draw(picture, slot, appearance)
    }
    context.restore()
  }

  dispose(): void {
    this.cutouts.dispose()
    this.canvas.remove()
  }

  /** A canvas can only widen its clip by going back to a saved state, which resets all else too. */
  private clip(): void {
    const { context, projection } = this.pen
    const { left, top, right, bottom } = projection
    context.restore()
    context.save()
    context.beginPath()
    context.rect(left, top, Math.max(0, right - left), Math.max(0, bottom - top))
    context.clip()
  }

  private draw(picture: Picture, slot: number, appearance: Appearance): void {
    const { context, projection } = this.pen
    const { content } = appearance
    projection.place(picture, slot)
    const opacity = (Math.min(1, projection.pose[OPACITY]) * (appearance.tint & 0xff)) / 0xff
    if (opacity <= 0) return
    context.globalAlpha = opacity
    if (content.kind === 'image') this.images.draw(picture, slot, appearance, content)
    else if (content.kind === 'shape') this.shapes.draw(appearance, content)
    else if (content.kind === 'tiles') this.tiles.draw(picture, slot, appearance, content)
    else if (content.kind === 'particles') this.particles.draw(picture, slot, appearance, content)
    else this.drawText(slot, appearance)
  }

  private drawText(slot: number, appearance: Appearance): void {
    const { pen } = this
    const label = this.labels.at(slot)
    if (!label) return
    pen.aim(appearance, true)
    if (pen.pixelArt || label.still) pen.snap()
    pen.left = label.left
    pen.top = label.top
    pen.width = label.width
    pen.height = label.height
    // The bitmap is already at the device's density, and is not pixel art even where the game is.
    pen.context.imageSmoothingEnabled = true
    pen.stamp(label.surface.canvas, 0)
    pen.context.imageSmoothingEnabled = !pen.pixelArt
  }
}
