import type { Adapter, Capability } from '../physics-adapters/contract.ts'
import { runOf } from '../renderer/sim/headless/run.ts'
import { startRecording } from '../renderer/sim/headless/start-recording.ts'
import { Lab, type Measurement } from './lab.ts'
import { type Scene, type Setting, USUAL } from './scene.ts'
import { bounces } from './scenes/bounces.ts'
import { bullets } from './scenes/bullets.ts'
import { changes } from './scenes/changes.ts'
import { contacts } from './scenes/contacts.ts'
import { fields } from './scenes/fields.ts'
import { friction } from './scenes/friction.ts'
import { hinges } from './scenes/hinges.ts'
import { limits } from './scenes/limits.ts'
import { links } from './scenes/links.ts'
import { motion } from './scenes/motion.ts'
import { platforms } from './scenes/platforms.ts'
import { queries } from './scenes/queries.ts'
import { shapes } from './scenes/shapes.ts'
import { sleep } from './scenes/sleep.ts'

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

const scenes = [motion, friction, bounces, shapes, platforms, bullets, links, hinges, limits].flat()
const services = [contacts, sleep, changes, queries, fields].flat()

/** Every case. The name of a scene's usual case is the start of the names of its others. */
export const conformanceCases: readonly ConformanceCase[] = [...scenes, ...services].flatMap((scene) =>
  [USUAL, ...(scene.also ?? [])].map((setting) => ({
    name: setting.name ? `${scene.name} (${setting.name})` : scene.name,
    needs: scene.needs,
    run: (adapter: Adapter) => play(scene, setting, adapter),
  })),
)

async function play(scene: Scene, setting: Setting, adapter: Adapter): Promise<Measurement[]> {
  const recording = await startRecording({ physics: adapter, tickRate: setting.tickRate, setup: () => ({}) }, {})
  const run = runOf(recording)
  const integratesExactly = recording.simulation.game.world.bodies.engine.substeps === Infinity
  const lab = new Lab(run, setting, integratesExactly)
  try {
    scene.play(lab)
  } finally {
    run.dispose()
  }
  const faults = lab.measurements
    .filter(({ measured, expected, limit }) => !(Math.abs(measured - expected) <= limit))
    .map(
      ({ what, measured, expected, limit }) =>
        `${what} is ${short(measured)}, not ${short(expected)} ± ${short(limit)}`,
    )
  if (faults.length > 0) throw new ConformanceError(`On '${adapter.name}', ${faults.join('; ')}.`, lab.measurements)
  return lab.measurements
}

function short(value: number): number {
  return Number(value.toPrecision(6))
}
