import type { Context, Entity } from 'evenstep'
import { type Car, spawnCar } from './car.ts'
import { buildCourse, CHECKPOINTS, type Course, FINISH_X } from './course.ts'
import { throwOff } from './ragdoll.ts'
import { groundAt } from './terrain.ts'

export const ENGINES = ['matter', 'planck', 'rapier'] as const
/** What each cog takes off the time. */
export const COG_SECONDS = 0.5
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
}

export function startRace(context: Context): Race {
  const course = buildCourse(context.world)
  return { course, car: placeCar(context, 0), phase: 'ready', checkpoint: 0, seconds: 0, cogs: 0 }
}

export function recover(context: Context, race: Race): void {
  race.car = placeCar(context, race.checkpoint)
  race.phase = 'driving'
}

/** Runs the clock, and deals with what the car has met or passed. */
export function runRace(context: Context, race: Race, sparks: Entity): void {
  const { world, timers, audio, dt } = context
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
  } else if (chassis.x > FINISH_X) {
    race.phase = 'finished'
    sparks.emitter.burst(200, { x: FINISH_X + 200, y: chassis.y - 120, speed: [100, 600], life: [0.8, 2] })
    audio.play('fanfare')
  } else if (chassis.x > CHECKPOINTS[race.checkpoint + 1]) {
    race.course.flags[race.checkpoint++].setLook({ tint: '#ffd84d' })
    audio.play('checkpoint', { volume: 0.6 })
  }
}

export function resultOf({ seconds, cogs }: Race): number {
  return seconds - cogs * COG_SECONDS
}

function crash({ timers, audio, camera }: Context, race: Race): void {
  race.phase = 'crashed'
  throwOff(race.car.rider)
  timers.after(2, 'recover')
  audio.play('crash')
  camera.shake(6, 0.3)
}

function placeCar({ world, camera }: Context, checkpoint: number): Car {
  const x = CHECKPOINTS[checkpoint]
  const car = spawnCar(world, x, groundAt(x))
  camera.follow(car.chassis, FOLLOW)
  return car
}
