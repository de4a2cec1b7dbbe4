import { median, type Row, ratios, sideBySide } from '../benchmark.ts'
import type { Contender, Scene } from './scenes.ts'

/** Makes one side's world. */
export type Entrant = (scene: Scene) => Promise<Contender>

/** How long two sides play: ticks of a small scene, so that their code is compiled; ticks that are not timed; then rounds. */
export interface Schedule {
  readonly warmUp: number
  readonly settling: number
  readonly rounds: number
  readonly ticks: number
}

export const FULL: Schedule = { warmUp: 1000, settling: 60, rounds: 9, ticks: 8 }
/** For a side that takes a large part of a second for a tick. */
export const SHORT: Schedule = { warmUp: 100, settling: 12, rounds: 5, ticks: 2 }
const WARM_UP_BOXES = 20

export interface Race {
  /** As the row names each side. */
  readonly names: readonly [ours: string, theirs: string]
  readonly entrants: readonly [ours: Entrant, theirs: Entrant]
  readonly target: number
  readonly schedule: Schedule
}

/** Whether a variable of the environment is unset, or a part of that name. */
export const isAsked = (variable: string, name: string | number): boolean =>
  `${name}`.includes(process.env[variable] ?? '')

/** In CPU time, which takes in the garbage collector's threads. */
function millisecondsPerTick(contender: Contender, ticks: number): number {
  const start = process.cpuUsage()
  for (let tick = 0; tick < ticks; tick++) contender.tick()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000 / ticks
}

/** Plays a scene on two sides for the same ticks, and times them in turn. */
export async function race(
  { names, entrants, target, schedule }: Race,
  makeScene: (count: number) => Scene,
  count: number,
): Promise<Row> {
  const scene = makeScene(count)
  const sides: Contender[] = []
  for (const enter of entrants) {
    const small = await enter(makeScene(WARM_UP_BOXES))
    millisecondsPerTick(small, schedule.warmUp)
    small.dispose()
    sides.push(await enter(scene))
  }
  for (const side of sides) millisecondsPerTick(side, schedule.settling)
  const [ours, theirs] = sides.map((side) => () => millisecondsPerTick(side, schedule.ticks))
  const costs = await sideBySide({ ours, theirs }, schedule.rounds)
  const times = [costs.ours, costs.theirs].map((each) => median(each).toFixed(2)).join(' beside ')
  const heights = sides.map((side) => (-side.depths().reduce((sum, y) => sum + y) / count).toFixed(0)).join(' and ')
  for (const side of sides) side.dispose()
  return {
    work: `${names[0]}: a ${scene.name} of ${count.toLocaleString('en-GB')}`,
    beside: names[1],
    target,
    ratios: ratios(costs.ours, costs.theirs),
    detail: `${times} ms; mean height ${heights} px`,
  }
}
