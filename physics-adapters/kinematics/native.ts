import type { MotionBuffers } from '../contract.ts'

/** What `world.native('kinematics')` gives. The engine has no objects: a body is three numbers in each array. */
export interface KinematicsNative {
  /** The arrays in which the engine integrates. They are replaced when they grow, so read them from here each tick. */
  readonly world: MotionBuffers
  /** Where a body's three numbers start in those arrays, or undefined if there is no such body. */
  body(id: number): number | undefined
}
