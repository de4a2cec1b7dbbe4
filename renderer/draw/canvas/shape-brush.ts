import { cssColour } from '../../sim/picture/colour.ts'
import type { Appearance, ShapeContent } from '../../sim/picture/picture.ts'
import { type Figure, figuresOf } from '../figures.ts'
import { HEIGHT, WIDTH } from '../projection.ts'
import { tinted } from '../tint.ts'
import type { Pen } from './pen.ts'

interface Prepared {
  readonly figures: readonly Figure[]
  /** Empty for none. */
  readonly fill: string
  readonly stroke: string
}

/** Draws shapes. */
export class ShapeBrush {
  private readonly pen: Pen
  private readonly prepared: WeakMap<Appearance, Prepared> = new WeakMap()

  constructor(pen: Pen) {
    this.pen = pen
  }

  draw(appearance: Appearance, content: ShapeContent): void {
    const { pen } = this
    const { context } = pen
    const { pose } = pen.projection
    const { figures, fill, stroke } = this.prepared.get(appearance) ?? this.prepare(appearance, content)
    pen.aim(appearance, true)
    if (pen.pixelArt) pen.snap()
    const { a, b, c, d } = pen
    const stretchX = pose[WIDTH] / content.size[0]
    const stretchY = pose[HEIGHT] / content.size[1]
    if (stretchX * stretchY * (a * d - b * c) === 0) return
    for (let index = 0; index < figures.length; index++) {
      const figure = figures[index]
      const centreX = figure.x * stretchX
      const centreY = figure.y * stretchY
      pen.width = 2 * Math.abs(figure.halfWidth * stretchX) + content.lineWidth
      pen.height = 2 * Math.abs(figure.halfHeight * stretchY) + content.lineWidth
      pen.left = centreX - pen.width / 2
      pen.top = centreY - pen.height / 2
      if (!pen.shows()) continue
      const x = pen.x + a * centreX + c * centreY
      const y = pen.y + b * centreX + d * centreY
      context.setTransform(a * stretchX, b * stretchX, c * stretchY, d * stretchY, x, y)
      trace(context, figure)
      if (fill && figure.kind !== 'line') {
        context.fillStyle = fill
        context.fill()
      }
      if (!stroke) continue
      // The path keeps its stretch, and the line keeps its width.
      context.setTransform(a, b, c, d, x, y)
      context.strokeStyle = stroke
      context.lineWidth = content.lineWidth
      context.lineJoin = figure.kind === 'box' ? 'miter' : 'round'
      context.lineCap = 'round'
      context.stroke()
    }
  }

  private prepare(appearance: Appearance, { shape, fill, stroke, lineWidth }: ShapeContent): Prepared {
    const tint = appearance.tint >>> 8
    const prepared = {
      figures: figuresOf(shape),
      fill: fill ? cssColour(tinted(fill, tint)) : '',
      stroke: stroke && lineWidth > 0 ? cssColour(tinted(stroke, tint)) : '',
    }
    this.prepared.set(appearance, prepared)
    return prepared
  }
}

function trace(context: CanvasRenderingContext2D, figure: Figure): void {
  const { kind, points, radius, halfWidth, halfHeight } = figure
  context.beginPath()
  if (kind === 'box') context.rect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight)
  else if (kind !== 'pill') {
    for (let index = 0; index < points.length; index++) context.lineTo(points[index][0], points[index][1])
  } else if (halfWidth === radius && halfHeight === radius) context.arc(0, 0, radius, 0, 2 * Math.PI)
  else {
    const end = points[0]
    const side = Math.atan2(end[1], end[0]) - Math.PI / 2
    context.arc(end[0], end[1], radius, side, side + Math.PI)
    context.arc(-end[0], -end[1], radius, side + Math.PI, side + 2 * Math.PI)
  }
  if (figure.closed) context.closePath()
}
