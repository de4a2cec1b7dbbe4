import { LINEAR_SLOP, POLYGON, SHAPE_DEF } from '../wasm/internals.ts'
import { type Body, PX_PER_METRE, type World } from './world.ts'

/**
 * Gives a body a shape for each of its pieces. Box2D's chains are solid from one side only, so ours are separate
 * segments. Polygons are written out, as `b2ComputeHull` would weld corners that are a pixel apart.
 */
export function addShapes(world: World, { description, pieces, index }: Body): void {
  const { instance } = world
  const { call, definition, value, result } = instance
  call.b2DefaultShapeDef(4 * definition)
  instance.f32[definition + SHAPE_DEF.friction] = description.friction
  instance.f32[definition + SHAPE_DEF.restitution] = description.restitution
  instance.i32[definition + SHAPE_DEF.category] = description.layer
  instance.i32[definition + SHAPE_DEF.mask] = description.mask
  instance.u8[4 * definition + SHAPE_DEF.contactEventsByte] = 1
  instance.u8[4 * definition + SHAPE_DEF.preSolveByte] = Number(description.type !== 'dynamic' || description.oneWay)
  instance.u8[4 * definition + SHAPE_DEF.updateMassByte] = 0
  for (let piece = 0; piece < pieces.length; piece++) {
    const { points, radius } = pieces[piece]
    const { i32, f32 } = instance
    i32[definition + SHAPE_DEF.userData] = piece + 1
    f32.fill(0, value, value + POLYGON.size)
    for (let at = 0; at < points.length; at++) f32[value + at] = points[at] / PX_PER_METRE
    let create = call.b2CreatePolygonShape
    if (points.length > 4) {
      completePolygon(f32, value, points)
      i32[value + POLYGON.count] = points.length / 2
    } else {
      f32[value + points.length] = radius / PX_PER_METRE
      if (points.length === 2) create = call.b2CreateCircleShape
      // Box2D drops a very short segment, but makes a point of a very short capsule.
      else create = radius > 0 || isShort(points) ? call.b2CreateCapsuleShape : call.b2CreateSegmentShape
    }
    create(4 * result, world.bodyId(index), 4 * definition, 4 * value)
  }
}

function isShort(points: readonly number[]): boolean {
  return Math.abs(points[2] - points[0]) + Math.abs(points[3] - points[1]) < 2 * LINEAR_SLOP * PX_PER_METRE
}

/** Adds the normals, and a point inside for the centroid. */
function completePolygon(f32: Float32Array, polygon: number, points: readonly number[]): void {
  for (let at = 0; at < points.length; at += 2) {
    const x = points[(at + 2) % points.length] - points[at]
    const y = points[(at + 3) % points.length] - points[at + 1]
    const length = Math.sqrt(x * x + y * y)
    f32[polygon + POLYGON.normals + at] = y / length
    f32[polygon + POLYGON.normals + at + 1] = -x / length
    f32[polygon + POLYGON.centroid] += (2 * points[at]) / points.length / PX_PER_METRE
    f32[polygon + POLYGON.centroid + 1] += (2 * points[at + 1]) / points.length / PX_PER_METRE
  }
}
