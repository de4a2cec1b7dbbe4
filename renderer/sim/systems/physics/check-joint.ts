import { cos, hypot, sin } from '../../../../math/portable-math.ts'
import type { JointDescription, Motor } from '../../../../physics-adapters/contract.ts'
import type { JointOptions } from '../../api/world.ts'
import { type EntityTable, labelOf } from '../../core/entities/entity-table.ts'
import {
  finite,
  flag,
  notNegative,
  oneOf,
  options,
  type Pair,
  pair,
  positive,
  record,
  refuse,
} from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { Bodies } from './bodies.ts'
import { requireJointSupport } from './require-capability.ts'

export const GROUND = -1
const SHARED = ['type', 'a', 'b', 'collide', 'breakForce']
const OPTIONS = {
  distance: [...SHARED, 'from', 'to', 'length'],
  rope: [...SHARED, 'from', 'to', 'length'],
  spring: [...SHARED, 'from', 'to', 'length', 'frequency', 'dampingRatio'],
  pin: [...SHARED, 'at', 'limits', 'motor'],
  weld: [...SHARED, 'at'],
  slider: [...SHARED, 'at', 'axis', 'limits', 'motor'],
  drag: ['type', 'a', 'at', 'frequency', 'dampingRatio', 'strength'],
}
const CHANGEABLE = ['length', 'limits', 'motor', 'target']
/** Unless told otherwise, a drag can accelerate its body by this much: fifty times the usual gravity. */
const DRAG_PX_PER_SECOND_SQUARED = 50_000

/** Turns a game's joint, whose points are in the world as it is now, into one in its bodies' own coordinates. */
export function checkJoint(given: JointOptions, table: EntityTable, bodies: Bodies): JointDescription {
  const fields = record('joint', 'its argument', given)
  const type = oneOf('joint', 'type', given.type, Object.keys(OPTIONS) as (keyof typeof OPTIONS)[])
  const call = `joint '${type}'`
  options(call, '', given, OPTIONS[type])
  const breakable = fields.breakForce !== undefined && positive(call, 'breakForce', fields.breakForce) > 0
  requireJointSupport(call, bodies.adapter, { type, breakable })

  const bodySlot = (field: 'a' | 'b'): number => {
    const slot = table.slotOf(call, field, fields[field])
    if (bodies.all[slot]) return slot
    throw new EvenstepError(`${call}: ${field} is ${labelOf(table.handleAt(slot))}, which has no body. Give it one.`)
  }
  const alone = fields.b === undefined
  const a = alone ? GROUND : bodySlot('a')
  const b = bodySlot(alone ? 'a' : 'b')
  if (a === b) throw new EvenstepError(`${call}: a and b are the same entity. Leave out b to join it to the world.`)

  const { poses } = table.picture
  const angleOf = (slot: number): number => (slot === GROUND ? 0 : poses[3 * slot + 2])
  const originOf = (slot: number): Pair => (slot === GROUND ? [0, 0] : [poses[3 * slot], poses[3 * slot + 1]])
  const unturned = (slot: number, x: number, y: number): Pair => {
    const angle = angleOf(slot)
    return [x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)]
  }
  const local = (slot: number, [x, y]: Pair): Pair => unturned(slot, x - originOf(slot)[0], y - originOf(slot)[1])
  const point = (field: string, slot: number): Pair =>
    pair(call, field, fields[field] ?? (slot === GROUND ? undefined : originOf(slot)))

  const spans = type === 'distance' || type === 'rope' || type === 'spring'
  const onB = point(spans ? (alone ? 'from' : 'to') : 'at', b)
  const onA = spans ? point(alone ? 'to' : 'from', a) : onB
  const ends = {
    a,
    b,
    anchorA: local(a, onA),
    anchorB: local(b, onB),
    restAngle: angleOf(b) - angleOf(a),
    collide: flag(call, 'collide', fields.collide ?? false),
    breakable,
  }
  const springiness = (frequency: number, dampingRatio: number): { frequency: number; dampingRatio: number } => ({
    frequency: positive(call, 'frequency', fields.frequency ?? frequency),
    dampingRatio: notNegative(call, 'dampingRatio', fields.dampingRatio ?? dampingRatio),
  })
  const drive = (): { limits?: Pair; motor?: Motor } => ({
    limits: checkLimits(call, fields.limits),
    motor: checkMotor(call, fields.motor),
  })
  const length = (): number => checkLength(call, type, fields.length ?? hypot(onB[0] - onA[0], onB[1] - onA[1]))

  switch (type) {
    case 'distance':
    case 'rope':
      return { ...ends, type, length: length() }
    case 'spring':
      return { ...ends, type, length: length(), ...springiness(4, 0.5) }
    case 'pin':
      return { ...ends, type, ...drive() }
    case 'weld':
      return { ...ends, type }
    case 'slider': {
      const [x, y] = pair(call, 'axis', fields.axis)
      const size = hypot(x, y) || refuse(call, 'axis', 'a direction', fields.axis)
      return { ...ends, type, axis: unturned(a, x / size, y / size), ...drive() }
    }
    case 'drag': {
      const strength = fields.strength ?? table.handleAt(b).mass * DRAG_PX_PER_SECOND_SQUARED
      return { ...ends, type, target: [...onB], strength: positive(call, 'strength', strength), ...springiness(5, 0.7) }
    }
  }
}

export function changedJoint(joint: JointDescription, changes: unknown): JointDescription {
  const call = `set on a '${joint.type}' joint`
  const known = joint.type === 'drag' ? ['target'] : OPTIONS[joint.type].filter((name) => CHANGEABLE.includes(name))
  options(call, '', changes, known)
  const fields = changes as Record<string, unknown>
  return {
    ...joint,
    ...('length' in fields && { length: checkLength(call, joint.type, fields.length) }),
    ...('limits' in fields && { limits: checkLimits(call, fields.limits) }),
    ...('motor' in fields && { motor: checkMotor(call, fields.motor) }),
    ...('target' in fields && { target: [...pair(call, 'target', fields.target)] as const }),
  }
}

function checkLength(call: string, type: string, length: unknown): number {
  if (type === 'spring') return notNegative(call, 'length', length)
  if (length === 0) throw new EvenstepError(`${call}: its length is 0. Move its ends apart, or use a 'pin'.`)
  return positive(call, 'length', length)
}

function checkLimits(call: string, limits: unknown): Pair | undefined {
  if (limits === undefined) return undefined
  const [least, most] = pair(call, 'limits', limits)
  return least <= most ? [least, most] : refuse(call, 'limits', 'the lesser number first', limits)
}

function checkMotor(call: string, motor: unknown): Motor | undefined {
  if (motor === undefined) return undefined
  options(call, 'motor', motor, ['speed', 'strength'])
  const { speed, strength } = motor as Motor
  return { speed: finite(call, 'motor.speed', speed), strength: notNegative(call, 'motor.strength', strength) }
}
