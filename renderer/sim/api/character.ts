import type { Entity } from './entity.ts'

/** How a character walks. Down is the way that gravity pulls it. In a world without gravity, all is a wall. */
export interface CharacterOptions {
  /** The steepest slope that it stands on and walks up, in radians. 0.87 (50°) unless given. */
  readonly maxSlope?: number
  /** The highest step that it walks up, and down without leaving the ground, in pixels. 4 unless given. */
  readonly stepHeight?: number
  /** The greatest force with which it pushes a dynamic body. Unless given, its own mass × 2000 px/s². 0 never pushes. */
  readonly strength?: number
  /** For how many seconds after walking off an edge `jump` still works. 0.1 unless given. */
  readonly coyoteTime?: number
  /** For how many seconds a `jump` in the air waits for a landing. 0.1 unless given. */
  readonly jumpBuffer?: number
  /** The fastest that gravity makes it fall, in px/s. No limit unless given. */
  readonly maxFallSpeed?: number
}

/** What a character met in the last tick, and what it can do. Its entity's `vx` and `vy` are relative to its ground. */
export interface Character {
  /** Whether it stands on something no steeper than `maxSlope`. */
  readonly grounded: boolean
  /** What it stands on. */
  readonly ground: Entity | undefined
  /** The unit normal of its ground, which is 0, −1 on a level floor, and 0, 0 in the air. */
  readonly groundNormalX: number
  readonly groundNormalY: number
  /** What stopped it from the side. */
  readonly wall: Entity | undefined
  /** The unit normal of that wall, which points at the character: x is −1 for a wall on its right. 0, 0 with none. */
  readonly wallNormalX: number
  readonly wallNormalY: number
  /** What stopped it from above. */
  readonly ceiling: Entity | undefined
  /** Seconds since it was last grounded. */
  readonly airTime: number
  /** Whether a `jump` took off in the last tick. */
  readonly jumped: boolean
  /** Whether it came down on the ground in the last tick. */
  readonly landed: boolean
  /** Whether moving bodies left it no room in the last tick. */
  readonly crushed: boolean
  /** Leaves the ground at this speed: in this tick if it is grounded or just was, or else on landing soon enough. */
  jump(speed: number): void
  /** Falls through the one-way platform that it stands on. Does nothing on other ground. */
  dropThrough(): void
}
