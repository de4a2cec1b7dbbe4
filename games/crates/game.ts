/** Knock stacks of crates into the harbour. Controls: point to aim and click to throw, or arrows and Space. R restarts. */
import { defineGame } from 'evenstep'
import { aim, GRAVITY, spawnCannon } from './cannon.ts'
import { spawnHarbour } from './harbour.ts'
import { drawAim, drawHelp, drawScore, drawVerdict } from './hud.ts'
import { readPrompts } from './prompts.ts'
import { handleImpacts, judgeRound, type Match, sinkFallen, startNextRound, startRound, throwBall } from './rules.ts'

/** How fast the keys move the aim, in px/s. */
const AIM_SPEED = 260

export default defineGame({
  title: 'Crates',
  size: [960, 540],
  physics: 'matter',
  gravity: [0, GRAVITY],
  background: '#1b2150',
  actions: { throw: ['Space', 'PadA'], restart: ['KeyR', 'PadY'] },
  axes: {
    power: { negative: ['ArrowLeft', 'LeftStickLeft'], positive: ['ArrowRight', 'LeftStickRight'] },
    height: { negative: ['ArrowDown', 'LeftStickDown'], positive: ['ArrowUp', 'LeftStickUp'] },
  },
  menu: {
    labels: { 'power-': 'Weaker', 'power+': 'Stronger', 'height-': 'Lower', 'height+': 'Higher' },
    accent: '#ffe27a',
    items: [{ label: 'Restart round', action: 'restart' }],
  },
  assets: {
    harbour: { image: 'assets/harbour.png' },
    sea: { image: 'assets/sea.png' },
    quay: { image: 'assets/quay.png' },
    barrel: { image: 'assets/barrel.png' },
    carriage: { image: 'assets/carriage.png' },
    ball: { image: 'assets/ball.png' },
    crate: { image: 'assets/crate.png' },
    long: { image: 'assets/long.png' },
    gold: { image: 'assets/gold.png' },
    powder: { image: 'assets/powder.png' },
    fire: { sound: 'assets/fire.wav' },
    knock: { sound: 'assets/knock.wav' },
    splash: { sound: 'assets/splash.wav' },
    blast: { sound: 'assets/blast.wav' },
    won: { sound: 'assets/won.wav' },
    lost: { sound: 'assets/lost.wav' },
  },

  setup(context) {
    const { world, saves, input } = context
    const match: Match = {
      effects: spawnHarbour(world),
      cannon: spawnCannon(world),
      phase: 'playing',
      round: 0,
      balls: 0,
      sunk: 0,
      score: 0,
      banked: 0,
      bonus: 0,
      best: saves.read<number>('best') ?? 0,
    }
    startRound(context, match)
    return { match, prompts: readPrompts(context), pointerX: input.pointer.screenX, pointerY: input.pointer.screenY }
  },

  tick(context, state) {
    const { input, timers, dt } = context
    const { match } = state
    const { cannon } = match
    const { screenX, screenY, released } = input.pointer

    // A pointer that lies still leaves the aim to the keys.
    if (screenX !== state.pointerX || screenY !== state.pointerY) aim(cannon, screenX, screenY)
    else
      aim(
        cannon,
        cannon.aimX + input.axis('power') * AIM_SPEED * dt,
        cannon.aimY - input.axis('height') * AIM_SPEED * dt,
      )
    state.pointerX = screenX
    state.pointerY = screenY
    state.prompts = readPrompts(context)

    handleImpacts(context, match)
    sinkFallen(context, match)
    if (match.phase === 'playing') judgeRound(context, match)

    if (input.pressed('restart')) startRound(context, match)
    if (!released && !input.pressed('throw')) return
    if (match.phase === 'playing' && match.balls > 0) throwBall(context, match)
    else if (match.phase !== 'playing' && timers.remaining('verdict') === 0) startNextRound(context, match)
  },

  draw(context, { match, prompts }) {
    if (match.phase !== 'playing') drawVerdict(context, match, prompts)
    else if (match.balls > 0) drawAim(context, match)
    drawScore(context, match)
    drawHelp(context, match, prompts)
  },
})
