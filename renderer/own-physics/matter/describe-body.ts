import Matter from 'matter-js'
import type { Look } from '../../sim/api/look.ts'
import type { Pair } from '../../sim/errors/check.ts'
import type { PlacedShape } from '../../sim/shapes/shape.ts'
import type { BodyEntity } from '../core/options.ts'

/** A part with less area than this, in px², is not drawn. */
const MIN_AREA = 1e-6

type Style = Pick<Matter.IBodyRenderOptions, 'fillStyle' | 'strokeStyle' | 'lineWidth' | 'opacity' | 'visible'>

/** What decided how a body was last described. */
interface Described extends Style {
  readonly area: number
  /** matter-js makes new axes whenever it changes a shape. */
  readonly axes: Matter.Body['axes']
  /** The part whose colours stand for the whole body. In a compound, `parts[0]` is the hull and is not drawn. */
  readonly styled: Matter.Body
}

const described: WeakMap<Matter.Body, Described> = new WeakMap()

export function hasChanged(body: Matter.Body): boolean {
  const was = described.get(body)
  if (!was || was.axes !== body.axes || was.area !== body.area || was.visible !== body.render.visible) return true
  const { fillStyle, strokeStyle, lineWidth, opacity } = was.styled.render
  const isRecoloured = was.fillStyle !== fillStyle || was.strokeStyle !== strokeStyle
  return isRecoloured || was.lineWidth !== lineWidth || was.opacity !== opacity
}

/** A part's outline in its body's own coordinates. */
function shapeOf(part: Matter.Body, body: Matter.Body): PlacedShape {
  const local = (point: Matter.Vector): Pair => {
    const { x, y } = Matter.Vector.rotate(Matter.Vector.sub(point, body.position), -body.angle)
    return [x, y]
  }
  if (!part.circleRadius) {
    const { vertices } = part
    return {
      polygon: (Matter.Vertices.isConvex(vertices) ? vertices : Matter.Vertices.hull(vertices as Matter.Vertex[])).map(
        local,
      ),
    }
  }
  const [x, y] = local(Matter.Vertices.centre(part.vertices))
  return { circle: part.circleRadius, x, y }
}

export function describeBody(body: Matter.Body, look: Look | undefined): BodyEntity {
  const styled = body.parts[1] ?? body
  const { fillStyle, strokeStyle, lineWidth, opacity } = styled.render
  const { visible } = body.render
  described.set(body, { area: body.area, axes: body.axes, styled, fillStyle, strokeStyle, lineWidth, opacity, visible })
  const parts = body.parts.length > 1 ? body.parts.slice(1).filter((part) => part.render.visible) : [body]
  const compound = parts.filter(({ area }) => area > MIN_AREA).map((part) => shapeOf(part, body))
  const shape = compound.length > 0 ? { compound } : undefined
  // A gradient or a pattern is an object, which a look cannot hold.
  const colour = (style: unknown): string | undefined => (typeof style === 'string' ? style : undefined)
  const stroke = lineWidth ? { stroke: colour(strokeStyle), lineWidth } : {}
  const own = shape && visible ? { fill: colour(fillStyle), stroke: undefined, ...stroke } : undefined
  return { tag: body.label || undefined, shape, look: look ?? own, opacity }
}
