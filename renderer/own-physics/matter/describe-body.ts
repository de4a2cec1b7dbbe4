import Matter from 'matter-js'
import type { Look } from '../../sim/api/look.ts'
import type { Pair } from '../../sim/errors/check.ts'
import type { PlacedShape } from '../../sim/shapes/shape.ts'
import type { BodyEntity } from '../core/options.ts'

/** A part with less area than this, in px², is not drawn. */
const MIN_AREA = 1e-6

/** What decided how a body was last described. */
interface Described {
  readonly area: number
  readonly parts: number
  readonly vertices: Matter.Vector[]
  readonly render: Matter.IBodyRenderOptions
}

const described: WeakMap<Matter.Body, Described> = new WeakMap()

/** The part whose colours stand for the whole body. In a compound, `parts[0]` is the hull and is not drawn. */
const styledPart = (body: Matter.Body): Matter.Body => body.parts[1] ?? body

export function hasChanged(body: Matter.Body): boolean {
  const was = described.get(body)
  if (!was || was.area !== body.area || was.parts !== body.parts.length || was.vertices !== body.vertices) return true
  const { fillStyle, strokeStyle, lineWidth, opacity } = styledPart(body).render
  const { render } = was
  const isRecoloured = render.fillStyle !== fillStyle || render.strokeStyle !== strokeStyle
  return (
    isRecoloured ||
    render.lineWidth !== lineWidth ||
    render.opacity !== opacity ||
    render.visible !== body.render.visible
  )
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
  const render = { ...styledPart(body).render, visible: body.render.visible }
  described.set(body, { area: body.area, parts: body.parts.length, vertices: body.vertices, render })
  const parts = body.parts.length > 1 ? body.parts.slice(1).filter((part) => part.render.visible) : [body]
  const compound = parts.filter(({ area }) => area > MIN_AREA).map((part) => shapeOf(part, body))
  const shape = compound.length > 0 ? { compound } : undefined
  // A gradient or a pattern is an object, which a look cannot hold.
  const colour = (style: unknown): string | undefined => (typeof style === 'string' ? style : undefined)
  const stroke = render.lineWidth ? { stroke: colour(render.strokeStyle), lineWidth: render.lineWidth } : {}
  const own = shape && render.visible ? { fill: colour(render.fillStyle), stroke: undefined, ...stroke } : undefined
  return { tag: body.label || undefined, shape, look: look ?? own, opacity: render.opacity }
}
