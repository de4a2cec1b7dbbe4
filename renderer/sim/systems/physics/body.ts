import type { BodyDescription, Part } from '../../../../physics-adapters/contract.ts'
import type { BodyOptions } from '../../api/entity.ts'
import { finite, flag, notNegative, oneOf, options, positive, within } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { massOf } from '../../shapes/mass.ts'
import { partsOf } from '../../shapes/parts.ts'
import type { Shape } from '../../shapes/shape.ts'
import type { CollisionLayers } from './collision-layers.ts'

export const BODY_OPTIONS: readonly (keyof BodyOptions)[] = [
  'type',
  'vx',
  'vy',
  'spin',
  'mass',
  'density',
  'friction',
  'restitution',
  'fixedRotation',
  'sensor',
  'bullet',
  'oneWay',
  'gravityScale',
  'damping',
  'spinDamping',
  'canSleep',
  'layer',
  'collidesWith',
]
const TYPES = ['dynamic', 'static', 'kinematic'] as const
const NO_PARTS: readonly Part[] = []
const DEFAULT_FRICTION = 0.5

/** A body in the form that is the same for every engine. */
export interface Body {
  /** What the game gave, without the velocity. */
  readonly options: BodyOptions
  readonly description: BodyDescription
  /** What the engine is given. Sensors are found above it, so it gets theirs with no parts. */
  readonly solid: BodyDescription
  readonly sensor: boolean
  /** Whether the character controller moves it. */
  readonly walks: boolean
}

export function checkBody(
  call: string,
  given: BodyOptions,
  shape: Shape | undefined,
  walks: boolean,
  layers: CollisionLayers,
): Body {
  options(call, 'body', given, BODY_OPTIONS)
  const { vx = 0, vy = 0, spin = 0, ...kept } = given
  const type = oneOf(call, 'body.type', given.type ?? (walks ? 'kinematic' : 'dynamic'), TYPES)
  const speed = Math.abs(finite(call, 'body.vx', vx)) + Math.abs(finite(call, 'body.vy', vy))
  if (finite(call, 'body.spin', spin) !== 0 || speed !== 0) refuseIfStatic(call, type, 'body.vx, vy or spin')
  if (walks && (type !== 'kinematic' || !shape || given.sensor)) {
    throw new EvenstepError(`${call}: a character needs a shape and a solid kinematic body. Leave out body.type.`)
  }
  if (given.mass !== undefined && given.density !== undefined) {
    throw new EvenstepError(`${call}: body has both mass and density. Give one of them.`)
  }
  const parts = shape ? partsOf(shape) : NO_PARTS
  const dynamic = type === 'dynamic'
  if (dynamic && parts.some(isChain)) {
    throw new EvenstepError(`${call}: a chain has no inside, so it cannot be dynamic. Give body.type 'static'.`)
  }

  const { area, centreX, centreY, inertiaPerMass } = massOf(parts)
  const density = positive(call, 'body.density', given.density ?? 1)
  const mass = positive(call, 'body.mass', given.mass ?? density * (area || 1))
  const description: BodyDescription = {
    type,
    parts,
    mass,
    inertia: mass * (area ? inertiaPerMass : 1),
    // What is not dynamic turns about the point that the game placed.
    centreX: dynamic && area ? centreX : 0,
    centreY: dynamic && area ? centreY : 0,
    friction: notNegative(call, 'body.friction', given.friction ?? DEFAULT_FRICTION),
    restitution: within(call, 'body.restitution', given.restitution ?? 0, 0, 1),
    fixedRotation: flag(call, 'body.fixedRotation', given.fixedRotation ?? false),
    gravityScale: finite(call, 'body.gravityScale', given.gravityScale ?? 1),
    damping: notNegative(call, 'body.damping', given.damping ?? 0),
    spinDamping: notNegative(call, 'body.spinDamping', given.spinDamping ?? 0),
    bullet: flag(call, 'body.bullet', given.bullet ?? false),
    oneWay: flag(call, 'body.oneWay', given.oneWay ?? false),
    canSleep: flag(call, 'body.canSleep', given.canSleep ?? true),
    layer: layers.bit(call, 'body.layer', given.layer ?? 'default'),
    mask: layers.mask(call, 'body.collidesWith', given.collidesWith),
  }
  const sensor = flag(call, 'body.sensor', given.sensor ?? false)
  if (kept.collidesWith) kept.collidesWith = [...kept.collidesWith]
  const solid = sensor ? { ...description, parts: NO_PARTS, bullet: false, oneWay: false } : description
  return { options: kept, description, solid, sensor, walks }
}

export function refuseIfStatic(call: string, type: string, field: string): void {
  if (type !== 'static') return
  throw new EvenstepError(`${call}: a static body does not move, so it has no ${field}. Give body.type 'kinematic'.`)
}

/** Whether an engine would make a contact between the two. */
export function canCollide({ solid: a }: Body, { solid: b }: Body): boolean {
  const layersMeet = (a.layer & b.mask) !== 0 && (b.layer & a.mask) !== 0
  return layersMeet && (a.type === 'dynamic' || b.type === 'dynamic') && a.parts.length > 0 && b.parts.length > 0
}

function isChain(part: Part): boolean {
  return part.kind === 'chain'
}
