import type { BodyOptions, Entity } from '../../renderer/sim/api/entity.ts'
import type { World } from '../../renderer/sim/api/world.ts'
import type { Shape } from '../../renderer/sim/shapes/shape.ts'
import { DEFAULT_SETTING, type Setting } from './scene.ts'

/** In px/s², wherever a scene falls or rests on something. */
export const GRAVITY = 1000

/** A number from a scene, beside the right one. */
export interface Measurement {
  /** What was measured, with its unit. */
  readonly what: string
  readonly measured: number
  readonly expected: number
  /** How far from `expected` it may be. */
  readonly limit: number
}

interface Stepper {
  readonly world: World
  step(ticks?: number): void
}

/** Where a scene is played: an empty world, its clock, and the measurements taken so far. */
export class Harness {
  readonly world: World
  readonly dt: number
  readonly scale: number
  /** Mass per px², for a body that is given no other. */
  readonly density: number
  /** Multiplies a limit that comes from the length of a tick. */
  readonly tickScale: number
  /** Whether the engine says that it integrates constant acceleration exactly. */
  readonly exact: boolean
  readonly measurements: Measurement[] = []
  /** How many contacts have begun and ended so far. */
  began = 0
  ended = 0
  private readonly stepper: Stepper
  private readonly nextEngine: string

  constructor(stepper: Stepper, setting: Setting, exact: boolean, nextEngine: string) {
    this.nextEngine = nextEngine
    this.stepper = stepper
    this.world = stepper.world
    this.dt = 1 / setting.tickRate
    this.scale = setting.scale
    this.density = setting.density
    this.tickScale = DEFAULT_SETTING.tickRate / setting.tickRate
    this.exact = exact
  }

  turnOnGravity(): void {
    this.world.gravity = [0, GRAVITY]
  }

  spawn(shape: Shape, x: number, y: number, body: BodyOptions = {}, angle = 0): Entity {
    const weight = body.mass === undefined ? { density: this.density } : {}
    return this.world.spawn({ x, y, angle, shape, body: { ...weight, ...body } })
  }

  /** Turns gravity on, over a static floor whose top is at y = 0. */
  floor(body: BodyOptions = {}): Entity {
    this.turnOnGravity()
    return this.spawn({ box: [8000, 200] }, 0, 100, { type: 'static', ...body })
  }

  /** Rebuilds the world in another engine. */
  switchEngine(): void {
    this.world.switchPhysics(this.nextEngine)
  }

  tick(): void {
    this.stepper.step(1)
    this.began += this.world.contacts.began.length
    this.ended += this.world.contacts.ended.length
  }

  /** Plays that long, and calls `after` after each tick with the seconds played. */
  play(seconds: number, after?: (elapsed: number) => void): void {
    for (let tick = 1; tick <= Math.round(seconds / this.dt); tick++) {
      this.tick()
      after?.(tick * this.dt)
    }
  }

  /** Plays that long, and returns the greatest value that `read` gave after a tick. */
  maxOver(seconds: number, read: () => number): number {
    let max = -Infinity
    this.play(seconds, () => {
      max = Math.max(max, read())
    })
    return max
  }

  /** Plays that long, and returns the mean time between the moments at which `read` rose through zero. */
  period(seconds: number, read: () => number): number {
    const crossings: number[] = []
    let before = read()
    this.play(seconds, (elapsed) => {
      const now = read()
      if (before < 0 && now >= 0) crossings.push(elapsed - (this.dt * now) / (now - before))
      before = now
    })
    return (crossings[crossings.length - 1] - crossings[0]) / (crossings.length - 1)
  }

  near(what: string, measured: number, expected: number, limit: number): void {
    this.measurements.push({ what, measured, expected, limit })
  }

  nearPercent(what: string, measured: number, expected: number, percent: number): void {
    this.near(what, measured, expected, (Math.abs(expected) * percent) / 100)
  }

  /** For a quantity that is never negative. */
  atMost(what: string, measured: number, limit: number): void {
    this.near(what, measured, 0, limit)
  }

  count(what: string, measured: number, expected: number): void {
    this.near(what, measured, expected, 0)
  }

  /** Recorded as 1 for true. */
  isTrue(what: string, truth: boolean): void {
    this.count(`"${what}"`, Number(truth), 1)
  }
}
