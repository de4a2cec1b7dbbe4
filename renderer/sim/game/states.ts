// What a game's `draw` functions and views read, and its copy for the page while the game runs in a worker.
import { type ClassNames, UnsavableError } from '../core/data/data-kind.ts'
import { flatten } from '../core/data/flatten.ts'
import { DESCRIBE, type Handle, type Marker } from '../core/data/handle.ts'
import type { Table } from '../core/data/table.ts'
import { instanceMaker, unflatten } from '../core/data/unflatten.ts'
import { gameSystemState } from '../core/snapshots/game-system.ts'
import type { Core } from '../core/world/core.ts'
import { USES_CORE } from '../core/world/core-system.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { charactersSystem } from '../systems/characters/system.ts'
import { particlesSystem } from '../systems/particles/system.ts'
import { scenesSystem } from '../systems/scenes/system.ts'
import { GameEntity } from './game-entity.ts'

const READABLE = [
  ...(['x', 'y', 'angle', 'vx', 'vy', 'spin', 'width', 'height', 'scaleX', 'scaleY', 'opacity', 'depth'] as const),
  ...(['blend', 'shape', 'frame', 'animation', 'mass', 'asleep'] as const),
]

export interface States {
  readonly state: unknown
  /** The name of the current scene. */
  readonly current: string | undefined
  readonly sceneState: unknown
  /** The state of one of the game's systems. */
  use(system: { readonly name: string }): unknown
}

/** It follows the game, through rewinds and restores too. */
export function liveStates(core: Core): States {
  const scenes = core.use(scenesSystem)
  return {
    get state() {
      return scenes.state
    },
    get current() {
      return scenes.current
    },
    get sceneState() {
      return scenes.sceneState
    },
    use: (system) => gameSystemState(core, system),
  }
}

/** Makes the copies that a worker sends. In them each handle is a plain object that can be read. */
export class StatesCopier {
  /** The systems whose state has been found not to be plain data. */
  private readonly leftOut: Set<string> = new Set()
  private readonly core: Core

  constructor(core: Core) {
    this.core = core
  }

  copy(): Table {
    const { core, leftOut } = this
    const { state, current, sceneState } = core.use(scenesSystem)
    const plain = core.settings.systems.filter(
      (system) => !system.save && !(USES_CORE in system) && !leftOut.has(system.name),
    )
    const systems = Object.fromEntries(plain.map((system) => [system.name, gameSystemState(core, system)]))
    try {
      return flatten(
        'worker',
        { state, current, sceneState, systems },
        { classes: core.settings.classes, markerOf: (handle) => readable(core, handle) },
      )
    } catch (error) {
      if (!(error instanceof UnsavableError) || error.path[0] !== 'systems') throw error
      leftOut.add(String(error.path[1]))
      return this.copy()
    }
  }
}

export function copiedStates(table: Table, classes: ClassNames): States {
  const copy = unflatten(table, { instance: instanceMaker(classes, () => ({})), handle: (marker) => marker })
  const { systems, ...states } = copy as Omit<States, 'use'> & { systems: Record<string, unknown> }
  function use({ name }: { readonly name: string }): unknown {
    if (Object.hasOwn(systems, name)) return systems[name]
    throw new EvenstepError(
      `use: with worker: true, the page sees only listed systems whose state is plain data, and '${name}' is not one. Give entities what is to be drawn.`,
    )
  }
  return { ...states, use }
}

function readable(core: Core, handle: Handle): Marker {
  const facts = { ...handle[DESCRIBE](), alive: handle.alive }
  if (!(handle instanceof GameEntity)) return facts
  const data = handle.ownData ?? {}
  if (!handle.alive) return Object.assign(facts, { data })
  const character = core.use(charactersSystem).character(handle.slot)
  const emitter = core.use(particlesSystem).emitter(handle.slot)
  return Object.assign(facts, Object.fromEntries(READABLE.map((field) => [field, handle[field]])), {
    data,
    character: character && { grounded: character.grounded, airTime: character.airTime },
    emitter: emitter && { rate: emitter.rate, count: emitter.count },
  })
}
