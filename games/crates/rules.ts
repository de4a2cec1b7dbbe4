import { type Context, type Entity, math } from 'evenstep'
import { type Cannon, fire } from './cannon.ts'
import { type Effects, SEA_LEVEL } from './harbour.ts'
import { buildRound, ROUNDS } from './rounds.ts'

/** Speeds of impact, in px/s. */
const AUDIBLE_SPEED = 90
const VIOLENT_SPEED = 280
const BLAST_RADIUS = 130
const BLAST_SPEED = 620
/** How long the round goes on after the last ball is thrown or the last crate sinks. */
const SETTLE_SECONDS = 3

export interface Match {
  cannon: Cannon
  effects: Effects
  phase: 'playing' | 'won' | 'lost' | 'finished'
  round: number
  balls: number
  sunk: number
  score: number
  /** The score that a lost round goes back to. */
  banked: number
  bonus: number
  best: number
}

/** Goes on from a verdict: to the same round if it was lost, and to the first after the last. */
export function startNextRound(context: Context, match: Match): void {
  if (match.phase === 'won') Object.assign(match, { round: match.round + 1, banked: match.score })
  if (match.phase === 'finished') Object.assign(match, { round: 0, banked: 0 })
  startRound(context, match)
}

/** Starts the current round afresh, with the score that it began with. */
export function startRound({ world, timers }: Context, match: Match): void {
  Object.assign(match, { phase: 'playing', balls: ROUNDS[match.round].balls, sunk: 0, score: match.banked, bonus: 0 })
  timers.cancel('settled')
  buildRound(world, match.round)
}

export function throwBall({ world, timers, audio, camera }: Context, match: Match): void {
  const { x, y } = fire(world, match.cannon)
  match.effects.flames.emitter.burst(10, { x, y, angle: match.cannon.barrel.angle, spread: 0.7, life: 0.2 })
  audio.play('fire', { x })
  camera.shake(3, 0.15)
  match.balls--
  timers.after(SETTLE_SECONDS + 1, 'settled')
}

export function handleImpacts(context: Context, match: Match): void {
  const { world, audio, random } = context
  for (const { a, b, x, y, speed } of world.contacts.began) {
    if (speed < AUDIBLE_SPEED) continue
    audio.play('knock', { x, volume: Math.min(1, speed / 700), pitch: 0.8 + 0.5 * random() })
    if (speed < VIOLENT_SPEED) continue
    match.effects.splinters.emitter.burst(8, { x, y })
    for (const crate of [a, b]) if (crate.alive && crate.data.explosive) explode(context, match, crate)
  }
}

export function sinkFallen(context: Context, match: Match): void {
  const { world, audio, random } = context
  for (const thing of [...world.all('crate'), ...world.all('ball')]) {
    const { x, y } = thing
    if (y < SEA_LEVEL + 16) continue
    match.effects.spray.emitter.burst(26, { x, y: SEA_LEVEL })
    audio.play('splash', { x, volume: 0.5, pitch: 0.8 + 0.4 * random() })
    if (thing.tag === 'crate') award(context, match, thing)
    thing.remove()
  }
}

export function judgeRound({ world, timers, audio, saves }: Context, match: Match): void {
  const swept = world.all('crate').length === 0
  if (!swept && !(match.balls === 0 && timers.fired('settled'))) return
  const passed = match.sunk >= ROUNDS[match.round].goal
  match.bonus = swept ? 500 * (1 + match.balls) : 0
  match.score += match.bonus
  match.phase = !passed ? 'lost' : match.round + 1 < ROUNDS.length ? 'won' : 'finished'
  audio.play(passed ? 'won' : 'lost', { volume: 0.6 })
  // So that a click meant as a throw does not dismiss the verdict.
  timers.after(0.6, 'verdict')
  if (match.score <= match.best) return
  match.best = match.score
  saves.write('best', match.best)
}

function explode(context: Context, match: Match, powder: Entity): void {
  const { world, audio, camera } = context
  const { x, y } = powder
  award(context, match, powder)
  powder.remove()
  for (const thing of world.query({ at: [x, y], shape: { circle: BLAST_RADIUS } })) {
    if (thing.tag !== 'crate' && thing.tag !== 'ball') continue
    const distance = Math.max(1, math.hypot(thing.x - x, thing.y - y))
    const push = (thing.mass * BLAST_SPEED * Math.max(0.2, 1 - distance / (2 * BLAST_RADIUS))) / distance
    thing.applyImpulse((thing.x - x) * push, (thing.y - y - 20) * push, [thing.x, thing.y + 3])
  }
  match.effects.flames.emitter.burst(70, { x, y })
  match.effects.splinters.emitter.burst(40, { x, y, speed: [200, 600] })
  audio.play('blast', { x })
  camera.shake(8, 0.5)
}

function award({ world, timers }: Context, match: Match, crate: Entity): void {
  if (match.phase !== 'playing') return
  const { points } = crate.data
  match.sunk++
  match.score += points
  timers.after(Math.max(timers.remaining('settled'), SETTLE_SECONDS / 2), 'settled')
  const [x, y] = [Math.max(30, Math.min(930, crate.x)), Math.min(crate.y, SEA_LEVEL - 20 - 16 * (match.sunk % 3))]
  const look = { text: `+${points}`, fontSize: points > 200 ? 28 : 18, bold: true, fill: '#ffe27a' }
  const label = world.spawn({ x, y, depth: 7, look, lifetime: 1 })
  label.tween({ y: y - 60 }, { seconds: 1, ease: 'out' })
  label.tween({ opacity: 0 }, { seconds: 1, ease: 'in' })
}
