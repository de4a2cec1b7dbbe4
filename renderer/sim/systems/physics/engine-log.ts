// The calls that were made to an engine, kept so that they can be made again.
import { grown } from '../../../../math/grown.ts'
import type {
  BodyDescription,
  ContactSink,
  Engine,
  JointDescription,
  MotionBuffers,
} from '../../../../physics-adapters/contract.ts'
import { DETAIL } from './contact-events.ts'

/** What a call is. The first three are followed by the numbers that the buffers held for it. */
export const Call = {
  setPose: 0,
  setVelocity: 1,
  applyForce: 2,
  addBody: 3,
  removeBody: 4,
  addJoint: 5,
  changeJoint: 6,
  removeJoint: 7,
  setGravity: 8,
  step: 9,
} as const

type Description = BodyDescription | JointDescription

/** Never changed. `numbers` holds each call, its id and its numbers. `descriptions` holds its bodies and joints in turn. */
export interface LoggedCalls {
  readonly numbers: Float64Array
  readonly descriptions: readonly Description[]
}

const IGNORED: ContactSink = { detail: new Float64Array(DETAIL), began: () => {}, ended: () => {} }
const NONE: readonly never[] = Object.freeze([])

export class EngineLog {
  /** How many steps it holds. */
  steps: number = 0
  private numbers: Float64Array = new Float64Array(64)
  private length: number = 0
  private descriptions: Description[] = []

  get isEmpty(): boolean {
    return this.length === 0
  }

  /** `id` is that of a body or joint, a step's length, or gravity's x. */
  add(call: number, id: number, description?: Description): void {
    this.push(call)
    this.push(id)
    if (description) this.descriptions.push(description)
    if (call === Call.step) this.steps++
  }

  push(number: number): void {
    this.numbers = grown(this.numbers, this.length + 1)
    this.numbers[this.length++] = number
  }

  /** The three numbers that a buffer holds for a body. */
  pushThree(buffer: Float64Array, id: number): void {
    this.numbers = grown(this.numbers, this.length + 3)
    for (let i = 0; i < 3; i++) this.numbers[this.length++] = buffer[3 * id + i]
  }

  copy(): LoggedCalls {
    const { descriptions } = this
    return {
      numbers: this.numbers.slice(0, this.length),
      descriptions: descriptions.length > 0 ? descriptions.slice() : NONE,
    }
  }

  clear(): void {
    this.length = this.steps = this.descriptions.length = 0
  }
}

/** Buffers that stand in for the world's while an engine catches up with it. */
export class ScratchBuffers implements MotionBuffers {
  poses: Float64Array
  velocities: Float64Array
  forces: Float64Array

  constructor(poses: Float64Array, velocities: Float64Array) {
    this.poses = poses.slice()
    this.velocities = grown(velocities.slice(), poses.length)
    this.forces = new Float64Array(poses.length)
  }

  write(buffer: keyof MotionBuffers, id: number, numbers: Float64Array, at: number): void {
    for (const name of ['poses', 'velocities', 'forces'] as const) this[name] = grown(this[name], 3 * id + 3)
    for (let i = 0; i < 3; i++) this[buffer][3 * id + i] = numbers[at + i]
  }
}

/** Makes the calls again, on an engine that reads `buffers`. Its contacts have been reported before, and are dropped. */
export function repeatCalls({ numbers, descriptions }: LoggedCalls, engine: Engine, buffers: ScratchBuffers): void {
  let described = 0
  for (let at = 0; at < numbers.length; ) {
    const call = numbers[at++]
    const id = call < Call.setGravity ? numbers[at++] | 0 : numbers[at++]
    if (call <= Call.addBody) {
      buffers.write(
        call === Call.applyForce ? 'forces' : call === Call.setVelocity ? 'velocities' : 'poses',
        id,
        numbers,
        at,
      )
      at += 3
    }
    if (call === Call.setPose) engine.setPose(id)
    else if (call === Call.setVelocity) engine.setVelocity(id)
    else if (call === Call.applyForce) engine.applyForce(id)
    else if (call === Call.addBody) {
      buffers.write('velocities', id, numbers, at)
      at += 3
      engine.addBody(id, descriptions[described++] as BodyDescription)
    } else if (call === Call.removeBody) engine.removeBody(id)
    else if (call === Call.addJoint) engine.addJoint?.(id, descriptions[described++] as JointDescription)
    else if (call === Call.changeJoint) engine.changeJoint?.(id, descriptions[described++] as JointDescription)
    else if (call === Call.removeJoint) engine.removeJoint?.(id)
    else if (call === Call.setGravity) engine.setGravity(id, numbers[at++])
    else {
      engine.step(id, IGNORED)
      buffers.forces.fill(0)
    }
  }
}
