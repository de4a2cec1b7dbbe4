import type { Adapter, Capability } from '../../physics-adapters/contract.ts'
import { runOf } from '../../renderer/sim/headless/run.ts'
import { startRecording } from '../../renderer/sim/headless/start-recording.ts'
import { physicsSystem } from '../../renderer/sim/systems/physics/system.ts'
import { Harness, type Measurement } from './harness.ts'
import type { Scene, Setting } from './scene.ts'

/** One scene at one tick rate, size and mass. */
export interface ConformanceCase {
  /** A sentence about the right behaviour, to name a test by. */
  readonly name: string
  /** Skip the case for an adapter that does not declare all of these. */
  readonly needs: readonly Capability[]
  /** Plays the scene on the adapter. Rejects with a `ConformanceError` if a measurement is outside its limit. */
  run(adapter: Adapter): Promise<Measurement[]>
}

/** Says which measurements of a case were outside their limits. */
export class ConformanceError extends Error {
  override readonly name: string = 'ConformanceError'
  /** All of the case's, the good ones too. */
  readonly measurements: readonly Measurement[]

  constructor(message: string, measurements: readonly Measurement[]) {
    super(message)
    this.measurements = measurements
  }
}

/** A scene that switches engine goes on with `next`, or else with a new world of the same engine. */
export function caseOf(scene: Scene, setting: Setting, next?: Adapter): ConformanceCase {
  return {
    name: setting.name ? `${scene.name} (${setting.name})` : scene.name,
    needs: scene.needs,
    run: (adapter) => play(scene, setting, adapter, next ?? renamed(adapter)),
  }
}

/** A switch to the engine that is running does nothing, so this is the same engine under another name. */
function renamed(adapter: Adapter): Adapter {
  return {
    name: `${adapter.name}, rebuilt`,
    capabilities: adapter.capabilities,
    create: (motion) => adapter.create(motion),
  }
}

async function play(scene: Scene, setting: Setting, adapter: Adapter, next: Adapter): Promise<Measurement[]> {
  const recording = await startRecording(
    { physics: adapter, engines: [next], tickRate: setting.tickRate, setup: () => ({}) },
    {},
  )
  const run = runOf(recording)
  const integratesExactly = recording.simulation.core.use(physicsSystem).bodies.engine.current.substeps === Infinity
  const harness = new Harness(run, setting, integratesExactly, next.name)
  try {
    scene.play(harness)
  } finally {
    run.dispose()
  }
  return judged(adapter, harness.measurements)
}

/** Returns the measurements, or throws if one is outside its limit. */
export function judged(adapter: Adapter, measurements: Measurement[]): Measurement[] {
  const faults = measurements
    .filter(({ measured, expected, limit }) => !(Math.abs(measured - expected) <= limit))
    .map(
      ({ what, measured, expected, limit }) =>
        `${what} is ${short(measured)}, not ${short(expected)} ± ${short(limit)}`,
    )
  if (faults.length > 0) throw new ConformanceError(`On '${adapter.name}', ${faults.join('; ')}.`, measurements)
  return measurements
}

function short(value: number): number {
  return Number(value.toPrecision(6))
}
