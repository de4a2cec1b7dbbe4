import { ActiveEvents, ActiveHooks, CoefficientCombineRule, ColliderDesc } from '@dimforge/rapier2d-compat'
import { atan2, hypot } from '../../math/portable-math.ts'
import type { BodyDescription } from '../contract.ts'
import type { Piece } from '../corrections/pieces.ts'
import { hasCollinearCorner } from './collinear.ts'

const PROBE_PX = 0.5

export function colliderOf(piece: Piece, body: BodyDescription): ColliderDesc {
  return (
    shapeOf(piece)
      .setDensity(0)
      // Rapier's bindings have no geometric mean, but the product of two roots is one.
      .setFriction(Math.sqrt(body.friction))
      .setFrictionCombineRule(CoefficientCombineRule.Multiply)
      .setRestitution(body.restitution)
      .setRestitutionCombineRule(CoefficientCombineRule.Max)
      .setCollisionGroups(((body.layer << 16) | (body.mask & 0xffff)) >>> 0)
      .setActiveEvents(ActiveEvents.COLLISION_EVENTS)
      .setActiveHooks(body.oneWay || body.type !== 'dynamic' ? ActiveHooks.FILTER_CONTACT_PAIRS : ActiveHooks.NONE)
  )
}

/**
 * Rapier sweeps a body only when it moves by more than half its thinnest collider, so a large bullet would sink into
 * what it hits and glance off at the wrong angle. This tiny ball, which meets nothing, makes it sweep at any speed.
 */
export function ccdProbe({ centreX, centreY }: BodyDescription): ColliderDesc {
  return ColliderDesc.ball(PROBE_PX).setTranslation(centreX, centreY).setDensity(0).setCollisionGroups(0)
}

function shapeOf({ points, radius }: Piece): ColliderDesc {
  const [x1, y1, x2, y2, x3, y3] = points
  if (points.length === 2) return ColliderDesc.ball(radius).setTranslation(x1, y1)
  if (points.length === 4 && radius === 0) return ColliderDesc.segment({ x: x1, y: y1 }, { x: x2, y: y2 })
  if (points.length === 4) {
    // Rapier's capsule lies along y.
    return ColliderDesc.capsule(hypot(x2 - x1, y2 - y1) / 2, radius)
      .setTranslation((x1 + x2) / 2, (y1 + y2) / 2)
      .setRotation(atan2(x1 - x2, y2 - y1))
  }
  if (hasCollinearCorner(points)) return ColliderDesc.triangle({ x: x1, y: y1 }, { x: x2, y: y2 }, { x: x3, y: y3 })
  return boxOf(points) ?? (ColliderDesc.convexPolyline(Float32Array.from(points)) as ColliderDesc)
}

/** Rapier collides boxes much faster than other polygons. */
function boxOf(points: readonly number[]): ColliderDesc | undefined {
  if (points.length !== 8) return undefined
  const [x1, y1, x2, y2, x3, y3, x4, y4] = points
  const upright = y1 === y2 && x2 === x3 && y3 === y4 && x4 === x1
  const turned = x1 === x2 && y2 === y3 && x3 === x4 && y4 === y1
  if (!upright && !turned) return undefined
  return ColliderDesc.cuboid(Math.abs(x3 - x1) / 2, Math.abs(y3 - y1) / 2).setTranslation((x1 + x3) / 2, (y1 + y3) / 2)
}
