import { simulate } from 'evenstep/testing'
import { describe, expect, test } from 'vitest'
import { flight } from '../../games/crates/cannon.ts'
import { ROUNDS } from '../../games/crates/rounds.ts'
import { startRound } from '../../games/crates/rules.ts'
import { textbookEngines } from '../support/engines.ts'
import { tap } from '../support/start.ts'

const start = (physics) => simulate('games/crates', { physics })

function throwAt(run, x, y) {
  run.point(x, y)
  run.step()
  tap(run, 'throw')
}

/** Throws hard at the nearest gunpowder, or else crate, that is not already falling. Allows for the ball's fall. */
function throwWell(run) {
  const worth = ({ vx, vy, data }) => (Math.hypot(vx, vy) > 100 ? 0 : data.explosive ? 2 : 1)
  const [target] = run.world.all('crate').toSorted((a, b) => worth(b) - worth(a) || a.x - b.x || b.y - a.y)
  const { barrel } = run.state.match.cannon
  const [right, down] = [target.x - barrel.x, target.y - barrel.y]
  const angle = Math.atan2(down - 450 * ((right - 56) / 1150) ** 2, right)
  throwAt(run, barrel.x + 530 * Math.cos(angle), barrel.y + 530 * Math.sin(angle))
}

describe.each(textbookEngines)('crates on %s', (physics) => {
  test('every stack stands until it is hit', async () => {
    const run = await start(physics)
    for (const [round, { goal }] of ROUNDS.entries()) {
      run.state.match.round = round
      startRound(run.context, run.state.match)
      const crates = run.world.all('crate').map((crate) => ({ crate, x: crate.x }))
      run.step(300)
      expect(crates.length).toBeGreaterThanOrEqual(goal)
      expect(run.state.match.sunk).toBe(0)
      expect(Math.max(...crates.map(({ crate, x }) => Math.abs(crate.x - x)))).toBeLessThan(2)
    }
    run.dispose()
  })

  test('the ball follows the aiming line', async () => {
    const run = await start(physics)
    throwAt(run, 350, 120)
    run.step(29)
    const { barrel, speed } = run.state.match.cannon
    const [x, y] = flight(barrel.angle, speed, 0.5)
    const [ball] = run.world.all('ball')
    expect(Math.hypot(ball.x - x, ball.y - y)).toBeLessThan(5)
    run.dispose()
  })

  test('a round that is thrown away is lost, and can be tried again', async () => {
    const run = await start(physics)
    const { match } = run.state
    for (let ball = 0; ball <= ROUNDS[0].balls; ball++) throwAt(run, 150, 400)
    expect(run.world.all('ball')).toHaveLength(ROUNDS[0].balls)
    run.step(300)
    expect(match).toMatchObject({ phase: 'lost', score: 0 })
    throwAt(run, 150, 400)
    expect(match).toMatchObject({ phase: 'playing', round: 0, balls: ROUNDS[0].balls })
    run.dispose()
  })

  test('a player who aims well wins every round, and the score is kept as the best', async () => {
    const run = await start(physics)
    const { match } = run.state
    for (let turn = 0; turn < 120 && match.phase !== 'finished'; turn++) {
      if (match.phase === 'playing') throwWell(run)
      else throwAt(run, 400, 200)
      run.step(130 + 7 * (turn % 9))
    }
    expect(match).toMatchObject({ phase: 'finished', round: ROUNDS.length - 1 })
    expect(match.score).toBeGreaterThanOrEqual(100 * ROUNDS.reduce((sum, { goal }) => sum + goal, 0))
    expect(run.context.saves.read('best')).toBeGreaterThanOrEqual(match.score)
    run.dispose()
  })
})

test.each([1, ROUNDS.length - 1])(
  'a restart after winning round %i plays that round again, without its points',
  async (round) => {
    const run = await start('matter')
    const { match } = run.state
    Object.assign(match, { round, banked: 700 })
    startRound(run.context, match)
    for (const crate of run.world.all('crate')) crate.teleport(crate.x, crate.y + 1000)
    run.step(60)
    expect([match.phase, match.score > 700]).toEqual([round === 1 ? 'won' : 'finished', true])
    tap(run, 'restart')
    expect(match).toMatchObject({ phase: 'playing', round, score: 700, balls: ROUNDS[round].balls })
    run.dispose()
  },
)
