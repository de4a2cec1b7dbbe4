import type { Context, Entity, Scene } from 'evenstep'
import type { Records } from './arena.ts'
import { tradeBlows } from './blows.ts'
import { hunt } from './foes.ts'
import { drawHud } from './hud.ts'
import { gatherMotes } from './motes.ts'
import { wantsToStart } from './prompts.ts'
import { fly, launchShip, pourNova, type Ship, setOffNova, shoot } from './ship.ts'
import { makeSparks, type Sparks } from './sparks.ts'
import { runGates, startWave, WAVES } from './waves.ts'

const MAX_NOVAS = 3
const POINTS_A_SHIELD = 25_000

/** The state of one attempt: plain data and entities. */
export interface Battle {
  readonly ship: Ship
  readonly sparks: Sparks
  score: number
  /** Counted from 1. */
  wave: number
  /** Seconds since the wave began, or since the outcome. */
  seconds: number
  outcome: 'won' | 'lost' | undefined
  /** The best score before this attempt. */
  readonly toBeat: number
  /** What the player is shown the way to: open gates, the queen, and the last few foes. */
  marked: Entity[]
}

export const battle: Scene<Battle, Records> = {
  setup(context, { best }) {
    context.audio.music('music', { volume: 0.6 })
    startWave(context, 1)
    const [ship, sparks] = [launchShip(context), makeSparks(context.world)]
    return {
      ship,
      sparks,
      score: 0,
      wave: 1,
      seconds: 0,
      outcome: undefined,
      toBeat: best,
      marked: [],
    }
  },

  tick(context, battle, records) {
    const { input, scenes, timers, world, camera, dt } = context
    const { ship } = battle
    battle.seconds += dt
    tradeBlows(context, battle)
    hunt(context, ship.hull.alive ? ship.hull : camera)

    if (ship.hull.alive) {
      fly(context, ship)
      shoot(context, ship)
      if (input.pressed('nova') && ship.novas > 0 && ship.novaTicks === 0) {
        ship.novas--
        setOffNova(context, ship)
      }
      pourNova(context, ship)
      gatherMotes(context, ship, battle.sparks)
      runGates(context, ship.hull)
      ship.hull.opacity = timers.remaining('mercy') % 0.25 > 0.125 ? 0.3 : 1
    }

    if (!battle.outcome) advance(context, battle, records)
    // The wait keeps a player who is still firing from skipping the result.
    else if (battle.seconds > 1.5 && wantsToStart(context)) scenes.go(battle.outcome === 'won' ? 'title' : 'battle')
    if (input.pressed('leave')) scenes.go('title')
    const foes = world.all('foe')
    const gates = world.all('gate').filter(({ data }) => data.age > 0)
    battle.marked = [...gates, ...foes.filter(({ name }) => foes.length <= 8 || name === 'queen')]
  },

  draw: drawHud,

  // Also runs when the window is closed in the middle of a battle.
  teardown: keepScore,
}

function advance(context: Context, battle: Battle, records: Records): void {
  const { world, audio, camera } = context
  const { ship } = battle
  const last = battle.wave === WAVES.length
  if (world.all('gate').length > 0 && ship.shields >= 0) return
  if (ship.shields < 0) {
    battle.outcome = 'lost'
    camera.follow(undefined)
    for (const entity of [ship.hull, ship.exhaust, ship.sight, ...world.all('gate')]) entity.remove()
    audio.play('boom', { pitch: 0.5 })
    audio.music('music', { volume: 0.3, pitch: 0.75 })
  } else if (last && !world.find('queen')) {
    battle.outcome = 'won'
    battle.score += POINTS_A_SHIELD * ship.shields
    audio.play('victory')
    audio.music(undefined)
  } else if (!last && world.all('foe').length === 0) {
    ship.novas = Math.min(MAX_NOVAS, ship.novas + 1)
    startWave(context, ++battle.wave)
  } else return
  battle.seconds = 0
  keepScore(context, battle, records)
}

function keepScore({ saves }: Context, { score }: Battle, records: Records): void {
  if (score <= records.best) return
  records.best = score
  saves.write('best', score)
}
