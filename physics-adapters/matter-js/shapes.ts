import Matter from 'matter-js'
import type { BodyDescription, Part } from '../contract.ts'
import type { MatterBody } from './typings.ts'

const { Bodies, Body, Vertices } = Matter

/** matter-js makes a circle from at most this many sides unless told otherwise. */
const DEFAULT_MAX_SIDES = 25
/** A larger circle gets as many sides as keep it this near to round. */
const MAX_FLATNESS_PX = 0.5

const maxSides = (radius: number): number =>
  Math.max(DEFAULT_MAX_SIDES, Math.ceil(Math.PI * Math.sqrt(radius / (2 * MAX_FLATNESS_PX))))

function polygon(vertices: Matter.Vector[]): Matter.Body {
  return Body.create({ vertices, position: Vertices.centre(vertices) })
}

/** matter-js has no round shapes. This is two halves of the polygon that it would use for a circle. */
function capsule([ax, ay, bx, by]: readonly number[], radius: number): Matter.Body {
  const length = Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2)
  const [alongX, alongY] = [(bx - ax) / length, (by - ay) / length]
  const sides = 2 * Math.ceil(Math.max(10, Math.min(maxSides(radius), radius)) / 4)
  const end = (x: number, y: number, sign: number): Matter.Vector[] =>
    Array.from({ length: sides + 1 }, (_, corner) => {
      const angle = Math.PI * (corner / sides - 0.5)
      const [out, aside] = [sign * radius * Math.cos(angle), sign * radius * Math.sin(angle)]
      return { x: x + out * alongX - aside * alongY, y: y + out * alongY + aside * alongX }
    })
  return polygon([...end(bx, by, 1), ...end(ax, ay, -1)])
}

function partOf(part: Part): Matter.Body {
  if (part.kind === 'circle') return Bodies.circle(part.x, part.y, part.radius, {}, maxSides(part.radius))
  if (part.kind === 'capsule') return capsule(part.points, part.radius)
  const { points } = part
  return polygon(Array.from({ length: points.length / 2 }, (_, at) => ({ x: points[2 * at], y: points[2 * at + 1] })))
}

/** A matter-js body of that shape, unturned, with its centre of mass at the world's origin. */
export function shapedBody({ parts, centreX, centreY }: BodyDescription): MatterBody {
  const made = parts.map(partOf)
  // matter-js has no body without a shape. The filter of this one lets it meet nothing.
  if (made.length === 0) made.push(Bodies.rectangle(centreX, centreY, 1, 1))
  const body = made.length === 1 ? made[0] : Body.create({ parts: made })
  Body.setCentre(body, { x: centreX, y: centreY })
  Body.setPosition(body, { x: 0, y: 0 })
  return body as MatterBody
}
