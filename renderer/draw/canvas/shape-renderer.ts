import { HEIGHT, WIDTH } from '../../sim/picture/blend.ts'
import type { Appearance, ShapeContent } from '../../sim/picture/picture.ts'
import { recolour } from '../art/canvas-style.ts'
import type { Context2d } from '../contract/compositor.ts'
import { type Primitive, primitivesOf } from '../layout/primitives.ts'
import type { RenderState } from './render-state.ts'

interface Prepared {
  readonly primitives: readonly Primitive[]
  /** Empty for none. */
  readonly fill: string
  readonly stroke: string
}

/** Draws shapes. */
export class ShapeRenderer {
  private readonly state: RenderState
  private readonly prepared: WeakMap<Appearance, Prepared> = new WeakMap()

  constructor(state: RenderState) {
    this.state = state
  }

  draw(appearance: Appearance, content: ShapeContent): void {
    const { state } = this
    const { context } = state
    const { pose } = state.projection
    const { primitives, fill, stroke } = this.prepared.get(appearance) ?? this.prepare(appearance, content)
    state.setEntityMatrix(true)
    if (state.pixelArt) state.snap()
    const { a, b, c, d } = state
    const stretchX = pose[WIDTH] / content.size[0]
    const stretchY = pose[HEIGHT] / content.size[1]
    if (stretchX * stretchY * (a * d - b * c) === 0) return
    for (let index = 0; index < primitives.length; index++) {
      const primitive = primitives[index]
      const centreX = primitive.x * stretchX
      const centreY = primitive.y * stretchY
      state.width = 2 * Math.abs(primitive.halfWidth * stretchX) + content.lineWidth
      state.height = 2 * Math.abs(primitive.halfHeight * stretchY) + content.lineWidth
      state.left = centreX - state.width / 2
      state.top = centreY - state.height / 2
      if (!state.isVisible()) continue
      const x = state.x + a * centreX + c * centreY
      const y = state.y + b * centreX + d * centreY
      state.setTransform(a * stretchX, b * stretchX, c * stretchY, d * stretchY, x, y)
      trace(context, primitive)
      if (fill && primitive.kind !== 'line') {
        context.fillStyle = fill
        context.fill()
      }
      if (!stroke) continue
      // The path keeps its stretch, and the line keeps its width.
      state.setTransform(a, b, c, d, x, y)
      context.strokeStyle = stroke
      context.lineWidth = content.lineWidth
      context.lineJoin = primitive.kind === 'box' ? 'miter' : 'round'
      context.lineCap = 'round'
      context.stroke()
    }
  }

  private prepare(appearance: Appearance, { shape, fill, stroke, lineWidth }: ShapeContent): Prepared {
    const { recolouring } = this.state.style
    const prepared = {
      primitives: primitivesOf(shape),
      fill: fill ? recolour(fill, recolouring) : '',
      stroke: stroke && lineWidth > 0 ? recolour(stroke, recolouring) : '',
    }
    this.prepared.set(appearance, prepared)
    return prepared
  }
}

function trace(context: Context2d, primitive: Primitive): void {
  const { kind, points, radius, halfWidth, halfHeight } = primitive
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
  if (primitive.closed) context.closePath()
}
