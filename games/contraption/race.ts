import type { Context, Entity } from 'evenstep'
import { type Car, spawnCar } from './car.ts'
import { buildAround, type Course, startCourse } from './course.ts'
import { groundAt, LAYOUT } from './layout.ts'
import { throwOff } from './ragdoll.ts'

export const ENGINES = ['box2d', 'matter', 'planck', 'rapier'] as const
/** What each cog takes off the time. */
export const COG_SECONDS = 0.2
/** The slot 'best' may hold a time from an earlier and much shorter course, which nobody could beat. */
const BEST_SLOT = 'best-of-nine-legs'
/** Below this, the car has fallen into a gorge. */
const LOST_Y = 450
const FOLLOW = { smoothing: 0.25, offset: [260, -40] } as const

export interface Race {
  course: Course
  car: Car
  phase: 'ready' | 'driving' | 'crashed' | 'finished'
  checkpoint: number
  seconds: number
  cogs: number
  /** The best result before this race. */
  toBeat: number | undefined
}

export function startRace(context: Context, last?: Race): Race {
  const course = startCourse(context.world, last?.course)
  buildAround(context.world, course, LAYOUT.flags[0].x)
  const toBeat = context.saves.read<number>(BEST_SLOT)
  return { course, car: placeCar(context, 0), phase: 'ready', checkpoint: 0, seconds: 0, cogs: 0, toBeat }
}

export function recover(context: Context, race: Race): void {
  race.car = placeCar(context, race.checkpoint)
  race.phase = 'driving'
}

/** Runs the clock, and deals with what the car has met or passed. */
export function runRace(context: Context, race: Race, sparks: Entity): void {
  const { world, timers, audio, saves, dt } = context
  const { chassis, rider } = race.car
  race.seconds += dt
  for (const { a, b } of world.contacts.began) {
    const cog = a.tag === 'cog' ? a : b
    if (cog.tag !== 'cog' || !cog.alive) continue
    sparks.emitter.burst(14, { x: cog.x, y: cog.y })
    audio.play('chime', { volume: 0.5, pitch: 1 + (race.cogs % 3) / 8 })
    cog.remove()
    race.cogs++
  }

  if (race.phase === 'crashed') {
    if (timers.fired('recover')) recover(context, race)
  } else if (chassis.y > LOST_Y || world.touching(rider.head).some(({ tag }) => tag !== 'cog')) {
    crash(context, race)
  } else if (chassis.x > LAYOUT.finish) {
    race.phase = 'finished'
    if (resultOf(race) < (race.toBeat ?? Infinity)) saves.write(BEST_SLOT, resultOf(race))
    sparks.emitter.burst(200, { x: LAYOUT.finish + 200, y: chassis.y - 120, speed: [100, 600], life: [0.8, 2] })
    audio.play('fanfare')
  } else if (chassis.x > (LAYOUT.flags[race.checkpoint + 1]?.x ?? Infinity)) {
    race.course.flags[race.checkpoint++].setLook({ tint: '#ffd84d' })
    audio.play('checkpoint', { volume: 0.6 })
  }
}

/** The clock less what the cogs took off, in whole tenths of a second as they are shown. */
export function resultOf({ seconds, cogs }: Race): number {
  return (Math.round(10 * seconds) - Math.round(10 * cogs * COG_SECONDS)) / 10
}

function crash({ timers, audio, camera }: Context, race: Race): void {
  race.phase = 'crashed'
  throwOff(race.car.rider)
  timers.after(2, 'recover')
  audio.play('crash')
  camera.shake(6, 0.3)
}

function placeCar({ world, camera }: Context, checkpoint: number): Car {
  const { x } = LAYOUT.flags[checkpoint]
  const car = spawnCar(world, x, groundAt(x))
  camera.follow(car.chassis, FOLLOW)
  return car
}
