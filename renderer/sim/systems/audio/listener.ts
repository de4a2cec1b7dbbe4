import type { SoundOptions } from '../../api/audio.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { finite, type Pair, positive, refuse } from '../../errors/check.ts'
import { BLENDED_POSE, blendPose, LAST_TICK } from '../../picture/blend.ts'
import type { SoundCommand, SourceLoop } from './sound-command.ts'

/** The pan of a sound at the edge of the screen. All the way to one ear is unpleasant in headphones. */
const EDGE_PAN = 0.75
/** Of the loops that follow entities, only the loudest this many are played. */
const MAX_AUDIBLE_SOURCES = 16

export interface ListenerCamera {
  toScreen(x: number, y: number): Pair
  readonly x: number
  readonly y: number
}

/** Pans and attenuates sounds by their place in the world. It listens from the middle of the screen. */
export class Listener {
  readonly #camera: ListenerCamera
  readonly #size: Pair
  readonly #table: EntityTable
  readonly #pose: Float64Array = new Float64Array(BLENDED_POSE)

  constructor(camera: ListenerCamera, size: Pair, table: EntityTable) {
    this.#camera = camera
    this.#size = size
    this.#table = table
  }

  /** The command as it is heard from the place that the options give, if they give one. */
  place(call: string, command: SoundCommand, options: SoundOptions): SoundCommand {
    const { x, y, range, pan, source } = options
    if (source !== undefined) return this.#hearSource(this.follow(call, command, options))
    if (x === undefined && y === undefined && range === undefined) return command
    if (pan !== undefined) refuse(call, 'pan', 'to be left out where x is given', pan)
    if (y === undefined && range === undefined)
      return this.#hear(command, finite(call, 'x', x), 0, Number.POSITIVE_INFINITY)
    return this.#hear(
      command,
      finite(call, 'x', x),
      finite(call, 'y', y),
      positive(call, 'range', range ?? this.#size[0]),
    )
  }

  /** The command as one that follows the options' `source`. */
  follow(call: string, command: SoundCommand, options: SoundOptions): SourceLoop {
    for (const field of ['x', 'y', 'pan'] as const)
      if (options[field] !== undefined) refuse(call, field, 'to be left out where source is given', options[field])
    const range = positive(call, 'range', options.range ?? this.#size[0])
    return { ...command, slot: this.#table.slotOf(call, 'source', options.source), range }
  }

  /** The loudest of the loops as they are heard now. */
  audible(loops: readonly SourceLoop[]): SoundCommand[] {
    const heard = loops.map((loop) => this.#hearSource(loop)).filter(({ volume }) => volume > 0)
    return heard.sort((a, b) => b.volume - a.volume).slice(0, MAX_AUDIBLE_SOURCES)
  }

  #hearSource(loop: SourceLoop): SoundCommand {
    blendPose(this.#table.picture, loop.slot, LAST_TICK, this.#pose)
    return this.#hear(loop, this.#pose[0], this.#pose[1], loop.range)
  }

  /** The gain is the square of what is left of the range, which sounds like an even fade and ends in silence. */
  #hear(command: SoundCommand, x: number, y: number, range: number): SoundCommand {
    const [width] = this.#size
    const { x: middleX, y: middleY } = this.#camera
    const nearness = Math.max(0, 1 - Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2) / range)
    const across = (2 * this.#camera.toScreen(x, range === Number.POSITIVE_INFINITY ? middleY : y)[0]) / width - 1
    return {
      ...command,
      volume: command.volume * nearness * nearness,
      pan: EDGE_PAN * Math.max(-1, Math.min(1, across)),
    }
  }
}
