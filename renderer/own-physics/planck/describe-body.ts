import type * as planck from 'planck'
import type { Look } from '../../sim/api/look.ts'
import type { Pair } from '../../sim/errors/check.ts'
import type { PlacedShape } from '../../sim/shapes/shape.ts'
import type { BodyEntity } from '../core/options.ts'

const COLOURS: Readonly<Record<planck.BodyType, Look>> = {
  dynamic: { fill: '#f1964866', stroke: '#f19648' },
  kinematic: { fill: '#6ea8fe66', stroke: '#6ea8fe' },
  static: { fill: '#8892a066', stroke: '#8892a0' },
}

/** What decided how a body was last described. */
interface Described {
  readonly type: planck.BodyType
  readonly fixtures: readonly planck.Fixture[]
}

const described: WeakMap<planck.Body, Described> = new WeakMap()

export function hasChanged(body: planck.Body): boolean {
  const was = described.get(body)
  if (was?.type !== body.getType()) return true
  let count = 0
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) {
    if (fixture !== was.fixtures[count++]) return true
  }
  return count !== was.fixtures.length
}

/** Nothing, for a shape with no extent. */
function shapesOf(shape: planck.Shape, scale: number, ySign: number): PlacedShape[] {
  const inPixels = ({ x, y }: planck.Vec2Value): Pair => [x * scale, ySign * y * scale]
  const type = shape.getType()
  if (type === 'circle') {
    const [x, y] = inPixels((shape as planck.CircleShape).getCenter())
    return shape.getRadius() > 0 ? [{ circle: shape.getRadius() * scale, x, y }] : []
  }
  const { m_vertex1, m_vertex2 } = shape as planck.EdgeShape
  const { m_vertices, m_count } = shape as planck.PolygonShape
  const points = (type === 'edge' ? [m_vertex1, m_vertex2] : m_vertices.slice(0, m_count)).map(inPixels)
  const [first] = points
  if (!points.some(([x, y]) => x !== first[0] || y !== first[1])) return []
  return [type === 'polygon' && hasArea(points) ? { polygon: points } : { chain: points }]
}

function hasArea([[x0, y0], ...rest]: readonly Pair[]): boolean {
  return rest.some(([x, y], at) => at > 0 && (rest[at - 1][0] - x0) * (y - y0) !== (rest[at - 1][1] - y0) * (x - x0))
}

export function describeBody(body: planck.Body, look: Look | undefined, scale: number, ySign: number): BodyEntity {
  const fixtures: planck.Fixture[] = []
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) fixtures.push(fixture)
  described.set(body, { type: body.getType(), fixtures })
  const compound = fixtures.flatMap((fixture) => shapesOf(fixture.getShape(), scale, ySign))
  if (compound.length === 0) return { look }
  const usual = COLOURS[body.getType()]
  const { fill = usual.fill, stroke = usual.stroke } = { ...body.style, ...fixtures[0].style }
  return { shape: { compound }, look: look ?? { fill, stroke } }
}
