import { type Context, defineTag, type Entity } from 'evenstep'
import { addShadow, figure } from '../dungeon/props.ts'
import { effects } from '../state/effects.ts'
import type { Floor } from '../state/floor.ts'
import { along, bearing, distance, type Point } from '../state/geometry.ts'

/** How far a sleeping foe sees, in pixels. */
const SIGHT = 125
/** The share of the way to its wanted velocity that a foe makes up each second. */
const GRIP = 8
/** What each floor below the first, and a second player, add to a foe's health. */
const [HEALTH_A_FLOOR, HEALTH_A_PLAYER] = [0.2, 0.5]

/** Lengths are in pixels. */
export interface Traits {
  readonly animation: string
  readonly radius: number
  readonly speed: number
  readonly health: number
  readonly coins: number
}

/** What a foe knows when it acts: its own entity, and that of the nearest hero. */
export interface Turn {
  readonly context: Context
  readonly floor: Floor
  readonly self: Entity
  readonly prey: Entity
}

/** A foe's mind. The game lists each subclass in `classes`, so they are saved in the middle of whatever they do. */
export abstract class Foe {
  abstract readonly traits: Traits
  health = 0
  fullHealth = 0
  awake = false
  /** Seconds for which it still does nothing. */
  dazed = 0
  /** Seconds since it woke, or since a subclass last set this. */
  protected clock = 0

  tick(turn: Turn): void {
    const { dt } = turn.context
    this.awake ||= this.notices(turn)
    this.dazed -= dt
    if (this.awake && this.dazed <= 0) {
      this.clock += dt
      this.act(turn)
    } else this.steer(turn, 0, 0)
  }

  /** Runs just before its entity is removed. */
  die(_context: Context, _floor: Floor, _self: Entity): void {}

  protected abstract act(turn: Turn): void

  protected notices(turn: Turn): boolean {
    return this.sees(turn, SIGHT)
  }

  protected sees({ floor, self, prey }: Turn, range: number): boolean {
    return distance(self, prey) < range && floor.walls.tiles.lineOfSight([self.x, self.y], [prey.x, prey.y])
  }

  /** The heading of the shortest way round the walls. Straight at the prey if that is close, or if there is no way. */
  protected wayToPrey({ floor, self, prey }: Turn): number {
    const path = floor.walls.tiles.path([self.x, self.y], [prey.x, prey.y], { maxLength: 48 })
    return bearing(self, path && path.length > 1 ? { x: path[0][0], y: path[0][1] } : prey)
  }

  protected steer({ context, self }: Turn, heading: number, speed: number = this.traits.speed): void {
    const [vx, vy] = along(heading, speed)
    self.vx += (vx - self.vx) * GRIP * context.dt
    self.vy += (vy - self.vy) * GRIP * context.dt
    if (Math.abs(vx) > 10) self.scaleX = Math.sign(vx) * Math.abs(self.scaleX)
  }
}

export const foes = defineTag<{ mind: Foe }>('foe')

export function spawnFoe(context: Context, { run }: Floor, mind: Foe, { x, y }: Point): Entity {
  const { animation, radius, health } = mind.traits
  mind.fullHealth = health * (1 + HEALTH_A_FLOOR * (run.depth - 1) + HEALTH_A_PLAYER * (run.hearts.length - 1))
  mind.health = mind.fullHealth
  const self = foes.spawn(context.world, {
    x,
    y,
    shape: { circle: radius },
    body: {
      layer: 'foes',
      collidesWith: ['default', 'fixtures', 'pots', 'foes', 'sparks'],
      friction: 0,
      fixedRotation: true,
    },
    look: figure(animation),
    data: { mind },
  })
  addShadow(context, self, radius + 1)
  return self
}

/** Brings in a foe that is already awake. It fades in, and does no harm until it has. */
export function summon(context: Context, floor: Floor, mind: Foe, at: Point): void {
  const self = spawnFoe(context, floor, mind, at)
  mind.awake = true
  mind.dazed = 0.9
  self.opacity = 0
  self.tween({ opacity: 1 }, { seconds: mind.dazed })
  floor.particles.shade.emitter.burst(12, { x: at.x, y: at.y })
}

export function castHex({ world, use }: Context, { x, y }: Point, heading: number, speed: number): void {
  const [vx, vy] = along(heading, speed)
  const hex = world.spawn({
    tag: 'hex',
    x,
    y,
    lifetime: 5,
    shape: { circle: 2 },
    body: { vx, vy, sensor: true, layer: 'hexes', collidesWith: ['default', 'heroes'] },
    look: { image: 'sprites', animation: 'hex', layer: 'glow' },
  })
  use(effects).setLight(hex, { radius: 26, colour: '#b6f' })
}
