/**
 * Race a sprung buggy over hills, jumps and rope bridges, and change its physics engine as you drive.
 * Controls: left and right drive, up and down lean, E changes engine, R recovers.
 */
import { defineGame } from 'evenstep'
import { drive } from './car.ts'
import { bridgesOf, buildAround } from './course.ts'
import { scatterHay } from './hay.ts'
import { drawHud } from './hud.ts'
import { LAYOUT } from './layout.ts'
import { readPrompts } from './prompts.ts'
import { ENGINES, recover, runRace, startRace } from './race.ts'
import { drawRopes, drawSprings } from './rigging.ts'
import { spawnBackdrop, spawnTerrain } from './terrain.ts'

export default defineGame({
  title: 'Contraption',
  size: [960, 540],
  physics: 'planck',
  engines: ENGINES,
  gravity: [0, 1000],
  background: '#a8dcf2',
  layers: { sky: { depth: -2, fixed: true }, distance: { depth: -1 } },
  actions: { engine: ['KeyE', 'PadX'], recover: ['KeyR', 'PadY'], restart: ['Backspace', 'PadBack'] },
  axes: {
    throttle: { negative: ['ArrowLeft', 'KeyA', 'PadLT'], positive: ['ArrowRight', 'KeyD', 'PadRT'] },
    lean: { negative: ['ArrowUp', 'KeyW', 'LeftStickLeft'], positive: ['ArrowDown', 'KeyS', 'LeftStickRight'] },
  },
  menu: {
    labels: { 'throttle-': 'Brake', 'throttle+': 'Drive', 'lean-': 'Lean back', 'lean+': 'Lean forward' },
    accent: '#ffd84d',
    items: [{ label: 'Restart race', action: 'restart' }],
  },
  assets: {
    sky: { image: 'assets/sky.png' },
    clouds: { image: 'assets/clouds.png' },
    peaks: { image: 'assets/peaks.png' },
    hills: { image: 'assets/hills.png' },
    fir: { image: 'assets/fir.png' },
    bush: { image: 'assets/bush.png' },
    chassis: { image: 'assets/chassis.png' },
    wheel: { image: 'assets/wheel.png' },
    head: { image: 'assets/head.png' },
    hay: { image: 'assets/hay.png' },
    cog: { image: 'assets/cog.png' },
    flag: { image: 'assets/flag.png' },
    finish: { image: 'assets/finish.png' },
    motor: { sound: 'assets/motor.wav' },
    chime: { sound: 'assets/chime.wav' },
    checkpoint: { sound: 'assets/checkpoint.wav' },
    fanfare: { sound: 'assets/fanfare.wav' },
    click: { sound: 'assets/click.wav' },
    crash: { sound: 'assets/crash.wav' },
  },

  setup(context) {
    const { world, camera, random } = context
    spawnBackdrop(world)
    spawnTerrain(world, random)
    camera.bounds = [-600, -1200, LAYOUT.finish + 1700, 1750]
    const emitter = {
      speed: [60, 240],
      life: [0.3, 0.6],
      gravityScale: 0.4,
      size: [7, 1],
      colour: ['#fff', '#ffd84d'],
    } as const
    return {
      race: startRace(context),
      engine: world.physics,
      sparks: world.spawn({ depth: 8, emitter }),
      prompts: readPrompts(context),
    }
  },

  tick(context, state) {
    const { world, input, audio } = context
    if (input.pressed('engine')) {
      // Poses, velocities, joints and handles all carry over.
      world.switchPhysics(ENGINES.find((_, index) => ENGINES[index - 1] === world.physics) ?? ENGINES[0])
      audio.play('click', { volume: 0.4 })
    }
    const isUnderWay = state.race.phase === 'driving' || state.race.phase === 'crashed'
    if (input.pressed('recover') && isUnderWay) recover(context, state.race)
    else if (input.pressed('recover') || input.pressed('restart')) state.race = startRace(context, state.race)

    const { race } = state
    scatterHay(world)
    if (race.phase === 'ready' && input.axis('throttle') !== 0) race.phase = 'driving'
    if (race.phase === 'driving' || race.phase === 'crashed') runRace(context, race, state.sparks)
    buildAround(world, race.course, race.car.chassis.x)

    const control = race.phase === 'driving' ? 1 : 0
    const throttle = control * input.axis('throttle')
    drive(race.car, throttle, control * input.axis('lean'))
    const revs = Math.min(40, Math.abs(race.car.wheels[0].spin))
    audio.loop('motor', { pitch: 0.8 + revs / 20, volume: 0.15 + 0.2 * Math.abs(throttle) })
    state.engine = world.physics
    state.prompts = readPrompts(context)
  },

  draw(context, state) {
    const { car, course } = state.race
    context.inWorld(() => {
      drawSprings(context, car)
      for (const bridge of bridgesOf(course)) drawRopes(context, bridge)
    })
    drawHud(context, state)
  },
})
