import { Clock } from '../core/clock/clock.ts'
import { writeReplay } from '../core/replay/write-replay.ts'
import type { Core } from '../core/world/core.ts'
import { EvenstepError, isEvenstepError } from '../errors/evenstep-error.ts'
import { BLENDED_POSE, blendPose } from '../picture/blend.ts'
import { namedEntities, type Report, reportOf } from './report.ts'
import { type HeadlessOptions, startRecording, warn } from './start-recording.ts'

type Drawn = Record<string, (readonly number[] | null)[]>

export interface SimOptions
  extends Pick<HeadlessOptions, 'id' | 'physics' | 'seed' | 'read' | 'slots' | 'store' | 'host'> {
  readonly game: unknown
  /** Called after each tick. The run waits for any promise that it returns. */
  readonly afterTick?: () => Promise<void> | undefined
  /** With `timestamps`, the most to run. */
  readonly ticks?: number
  readonly timestamps?: readonly number[]
  readonly switches?: readonly { readonly tick: number; readonly engine: string }[]
}

export interface SimResult {
  readonly report: Report & { readonly drawn?: Drawn; readonly refused?: readonly string[] }
  readonly replay: Uint8Array
  /** What the game threw, if it did. The replay then ends with that tick. */
  readonly error?: unknown
}

/** `evenstep sim` */
export async function runSim(options: SimOptions): Promise<SimResult> {
  const {
    id,
    physics,
    seed,
    read,
    slots,
    store,
    host,
    afterTick,
    timestamps,
    ticks = Number.POSITIVE_INFINITY,
  } = options
  const switches = (options.switches ?? []).toSorted((a, b) => a.tick - b.tick)
  const late = switches.find(({ tick }) => tick > ticks)
  if (late)
    throw new EvenstepError(`--switch ${late.tick}:${late.engine} is after the last tick, ${ticks}. Run for longer.`)
  const recording = await startRecording(options.game, {
    id,
    physics,
    seed,
    read,
    slots,
    store,
    host,
    hashEveryTick: true,
  })
  const { simulation } = recording
  const refused: string[] = []
  let steps = 0

  function switchEngines(): void {
    while (switches[0]?.tick === steps) {
      try {
        recording.apply({ type: 'switch', engine: switches.splice(0, 1)[0].engine })
      } catch (error) {
        if (!isEvenstepError(error)) throw error
        refused.push(error.message)
        warn(`After ${steps} ticks: ${error.message} The game goes on with '${simulation.core.context.world.physics}'.`)
      }
    }
  }

  async function run(count: number): Promise<void> {
    for (const end = Math.min(ticks, steps + count); steps < end; switchEngines()) {
      recording.step()
      steps++
      const waiting = afterTick?.()
      if (waiting) await waiting
    }
  }

  let drawn: Drawn | undefined
  let error: unknown
  try {
    for (const { engine } of switches) await simulation.load(engine)
    switchEngines()
    if (timestamps) drawn = await drawFrames(simulation.core, timestamps, run)
    else await run(ticks)
  } catch (thrown) {
    error = thrown ?? new Error(`The game threw ${thrown}.`)
  }
  const report = {
    ...reportOf(simulation, steps),
    ...(drawn && { drawn }),
    ...(refused.length > 0 && { refused }),
  }
  const replay = writeReplay(recording.replay())
  simulation.dispose(error === undefined)
  return { report, replay, error }
}

/** Drives the real clock, and notes where each named entity is drawn in each frame. */
async function drawFrames(
  core: Core,
  timestamps: readonly number[],
  run: (ticks: number) => Promise<void>,
): Promise<Drawn> {
  const { picture } = core
  const clock = new Clock(core.time.tickRate)
  const pose = new Float64Array(BLENDED_POSE)
  const rows = new Map<string, Drawn[string]>()
  let named = namedEntities(core)
  let changes = picture.structureVersion + picture.changeCount
  for (const [frame, stampMs] of timestamps.entries()) {
    clock.follow(core.time, 1)
    clock.advance(stampMs)
    await run(clock.ticks)
    if (changes !== picture.structureVersion + picture.changeCount) named = namedEntities(core)
    changes = picture.structureVersion + picture.changeCount
    for (const name of named.keys()) if (!rows.has(name)) rows.set(name, new Array(frame).fill(null))
    for (const [name, row] of rows) {
      const entity = named.get(name)
      if (entity) blendPose(picture, entity.slot, clock, pose)
      row.push(entity ? [pose[0], pose[1], pose[2]] : null)
    }
  }
  return Object.fromEntries(rows)
}
