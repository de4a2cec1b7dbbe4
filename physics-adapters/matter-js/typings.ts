// What matter-js has and its type declarations lack, or wrongly call read-only.
import Matter from 'matter-js'

type Writable<Type> = { -readonly [Key in keyof Type]: Type[Key] }

export interface MatterBody extends Writable<Matter.Body> {
  positionPrev: Matter.Vector
  anglePrev: number
  deltaTime: number
  sleepCounter: number
  positionImpulse: Matter.Vector
  constraintImpulse: Matter.Vector & { angle: number }
  axes: Matter.Vector[]
  parts: MatterBody[]
  parent: MatterBody
}

export interface MatterConstraint extends Matter.Constraint {
  angleA: number
  angleB: number
}

export interface MatterContact {
  vertex: (Matter.Vector & { index: number; body: MatterBody }) | null
  normalImpulse: number
  tangentImpulse: number
}

export interface MatterPair {
  id: string
  bodyA: MatterBody
  bodyB: MatterBody
  collision: Matter.Collision & { parentA: MatterBody; parentB: MatterBody; supportCount: number }
  contacts: MatterContact[]
  isActive: boolean
  isSensor: boolean
  timeUpdated: number
}

export interface MatterEngine extends Omit<Matter.Engine, 'pairs'> {
  pairs: { list: MatterPair[]; table: Record<string, MatterPair>; collisionEnd: MatterPair[] }
  world: Matter.World & { isModified: boolean }
}

export const { setPosition, setAngle, updateVelocities } = Matter.Body as unknown as {
  setPosition(body: MatterBody, position: Matter.Vector, updateVelocity: boolean): void
  setAngle(body: MatterBody, angle: number, updateVelocity: boolean): void
  updateVelocities(body: MatterBody): void
}

export const { setModified } = Matter.Composite as unknown as {
  setModified(composite: Matter.Composite, isModified: boolean, parents: boolean, children: boolean): void
}
