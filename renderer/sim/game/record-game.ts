import { Recording, type RecordingOptions } from '../core/replay/recording.ts'
import type { SimulationOptions } from '../core/simulation.ts'
import { GameSimulation } from './game-simulation.ts'

export type GameRecording = Recording<GameSimulation>

/** Starts a live run. */
export function recordGame(options: SimulationOptions & RecordingOptions): GameRecording {
  const slots = [...options.slots]
  const simulation = new GameSimulation({ ...options, slots })
  return new Recording(simulation, { physics: options.adapter.name, slots, from: options.from }, options)
}
