import type { CharacterSettings } from './check-character.ts'

/** All that a character remembers from one tick to the next. A body goes by its slot and its id, or −1 for none. */
export class CharacterState {
  readonly slot: number
  readonly settings: CharacterSettings
  ground = -1
  groundId = -1
  groundNormalX = 0
  groundNormalY = 0
  /** How fast its ground carried it in the last tick, in px/s. */
  carriedX = 0
  carriedY = 0
  wall = -1
  wallId = -1
  wallNormalX = 0
  wallNormalY = 0
  ceiling = -1
  ceilingId = -1
  /** In seconds. */
  airTime = 0
  /** Whether it left the ground by walking off it, and so may still jump. */
  hasCoyoteTime = false
  /** The speed of a jump that waits for the ground, or 0, and for how many seconds it has waited. */
  jumpSpeed = 0
  jumpWait = 0
  dropping = false
  /** The sideways speed of its last ground, in px/s, which it keeps through the air. */
  drift = 0
  jumped = false
  landed = false
  crushed = false

  constructor(slot: number, settings: CharacterSettings) {
    this.slot = slot
    this.settings = settings
  }

  leaveGround(): void {
    this.ground = -1
    this.groundNormalX = this.groundNormalY = 0
  }

  /** Forgets what only the last tick met. */
  beginTick(): void {
    this.wall = this.ceiling = -1
    this.wallNormalX = this.wallNormalY = 0
    this.jumped = this.landed = this.crushed = false
  }
}
