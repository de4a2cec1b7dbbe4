import { Box } from '../../../../math/box.ts'
import { cos } from '../../../../math/portable-math.ts'
import type { BodyAccess, TouchSink } from '../physics/space/body-access.ts'
import type { Collider } from '../physics/space/collider.ts'
import { reportTouch } from '../physics/space/report-touch.ts'
import type { Space } from '../physics/space/space.ts'
import type { CharacterState } from './character-state.ts'
import { ShapeCast, SLOP_PX } from './shape-cast.ts'

/** Times its own mass, the force with which a character pushes unless its options say otherwise. */
const PUSH_PX_PER_S2 = 2000
/** A slope of exactly `maxSlope` is walkable, whatever the rounding. */
const COSINE_ROUNDING = 1e-9
/** The least share of a normal that must point up for a corner to bear a character. */
const MIN_LEDGE_COSINE = 0.05

const box = new Box()

/** One character's tick while it is worked out. "Side" is to its right and "rise" against gravity. */
export class CharacterMove {
  readonly bodies: BodyAccess
  readonly probe: ShapeCast
  sink: TouchSink | undefined = undefined
  dt = 0
  /** In px/s². */
  gravity = 0
  /** Its own velocity and its ground's, in px/s. */
  side = 0
  rise = 0
  groundSide = 0
  groundRise = 0
  /** What is left of its move, in pixels. */
  across = 0
  upward = 0
  /** How far its feet are below its origin. */
  footDepth = 0
  airborne = false
  /** The normal of the surface that it last met, out of that surface. */
  normalSide = 0
  normalRise = 0

  constructor(bodies: BodyAccess, space: Space, isCharacter: (slot: number) => boolean) {
    this.bodies = bodies
    this.probe = new ShapeCast(bodies, space, isCharacter)
  }

  begin(character: CharacterState, self: Collider): void {
    const { probe, bodies } = this
    const { gravity, walks } = bodies
    const strength = Math.sqrt(gravity[0] * gravity[0] + gravity[1] * gravity[1])
    const down = self.body.gravityScale < 0 ? -strength : strength
    const upX = strength > 0 ? -gravity[0] / down : 0
    const upY = strength > 0 ? -gravity[1] / down : 0
    probe.upX = upX
    probe.upY = upY
    probe.slopeCosine = cos(character.settings.maxSlope) - COSINE_ROUNDING
    probe.begin(self.slot)
    this.gravity = strength * Math.abs(self.body.gravityScale)
    this.side = walks[3 * self.slot + 1] * upX - walks[3 * self.slot] * upY
    this.rise = walks[3 * self.slot] * upX + walks[3 * self.slot + 1] * upY
    this.groundSide = this.groundRise = 0
    this.airborne = character.ground < 0
    box.fromLocal(self.pieces.bounds, probe.at)
    const reach = Math.max(box.halfWidth * Math.abs(upX), box.halfHeight * Math.abs(upY))
    this.footDepth = reach + (probe.at.x - box.x) * upX + (probe.at.y - box.y) * upY
  }

  /** Makes the move in `across` and `upward` as far as it goes, and leaves in them what remains. */
  advance(self: Collider): Collider | undefined {
    const { probe } = this
    const { upX, upY, hit } = probe
    probe.move.x = this.upward * upX - this.across * upY
    probe.move.y = this.upward * upY + this.across * upX
    const met = probe.advance(self)
    this.across *= 1 - hit.fraction
    this.upward *= 1 - hit.fraction
    if (met === undefined) return undefined
    this.normalSide = hit.normalX * upY - hit.normalY * upX
    this.normalRise = -(hit.normalX * upX + hit.normalY * upY)
    return met
  }

  /** Whether what it met is gentle enough to walk on. */
  metGround(): boolean {
    return this.normalRise >= this.probe.slopeCosine
  }

  /** Whether what it met is the edge of a step, which a round character meets at a slant but stands on all the same. */
  metStepEdge(character: CharacterState): boolean {
    const { at, hit, upX, upY, onLedge } = this.probe
    const height = (hit.x - at.x) * upX + (hit.y - at.y) * upY + this.footDepth
    return onLedge && this.normalRise > MIN_LEDGE_COSINE && height <= character.settings.stepHeight + SLOP_PX
  }

  standOn(character: CharacterState, ground: Collider): void {
    const { upX, upY, hit } = this.probe
    const sloped = this.metGround()
    character.ground = ground.slot
    character.groundId = this.bodies.ids[ground.slot]
    character.groundNormalX = 0 + (sloped ? -hit.normalX : upX)
    character.groundNormalY = 0 + (sloped ? -hit.normalY : upY)
    this.rise = 0
  }

  meetWall(character: CharacterState, self: Collider, wall: Collider): void {
    character.wall = wall.slot
    character.wallId = this.bodies.ids[wall.slot]
    character.wallNormalX = 0 - this.probe.hit.normalX
    character.wallNormalY = 0 - this.probe.hit.normalY
    this.report(self, wall)
  }

  report(self: Collider, other: Collider): void {
    if (this.sink !== undefined) reportTouch(this.bodies, self, other, this.probe.hit, this.sink)
  }

  /** Speeds a dynamic body up toward `push.speed` along `push`, and leaves there the speed that the body then has. */
  push(character: CharacterState, self: Collider, other: Collider, push: Push): void {
    const { bodies } = this
    const wanted = push.speed
    push.speed = 0
    if (other.body.type !== 'dynamic') return
    bodies.refreshVelocity(other.slot)
    const at = 3 * other.slot
    const speed = bodies.velocities[at] * push.x + bodies.velocities[at + 1] * push.y
    const strength =
      character.settings.strength === undefined ? self.body.mass * PUSH_PX_PER_S2 : character.settings.strength
    const gain = Math.max(0, Math.min(wanted - speed, (strength * this.dt) / other.body.mass))
    push.speed = Math.max(0, Math.min(wanted, speed + gain))
    if (gain === 0) return
    bodies.velocities[at] += gain * push.x
    bodies.velocities[at + 1] += gain * push.y
    bodies.velocityChanged(other.slot)
  }

  writeVelocity(slot: number): void {
    const { upX, upY } = this.probe
    this.bodies.walks[3 * slot] = 0 + this.rise * upX - this.side * upY
    this.bodies.walks[3 * slot + 1] = 0 + this.rise * upY + this.side * upX
  }
}

/** A unit direction and a speed along it. */
export class Push {
  x = 0
  y = 0
  speed = 0
}
