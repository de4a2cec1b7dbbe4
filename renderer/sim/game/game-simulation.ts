import type { Adapter } from '../../../physics-adapters/contract.ts'
import type { Replay, Replayable, RunEvent, StartingPoint } from '../core/replay/replay.ts'
import { Simulation, type SimulationOptions } from '../core/simulation.ts'
import { storeGame } from '../core/snapshots/stored-game.ts'
import type { Assembly } from '../core/world/core.ts'
import { loadAdapter } from '../systems/physics/load-adapter.ts'
import { switchEngine } from '../systems/physics/switch-engine.ts'
import { physicsSystem } from '../systems/physics/system.ts'
import { savesSystem } from '../systems/saves/system.ts'
import { createContext } from './create-context.ts'
import { editEntity } from './edit-entity.ts'
import { upgradeFormat1 } from './format-1.ts'
import { GameEntity } from './game-entity.ts'
import { listSystems } from './list-systems.ts'

const ASSEMBLY: Assembly = {
  systems: listSystems,
  createContext,
  entityFactory(core) {
    const { bodies } = core.use(physicsSystem)
    return (id, slot, name, tag) => new GameEntity(core, bodies, id, slot, name, tag)
  },
  formats: { 1: upgradeFormat1 },
}

/** The core's simulation, put together with the built-in systems and the API that a game sees. */
export class GameSimulation extends Simulation implements Replayable {
  private readonly loaded: Map<string, Adapter> = new Map()

  constructor(options: SimulationOptions) {
    super(options, ASSEMBLY)
  }

  get startingPoint(): StartingPoint {
    return { physics: this.core.context.world.physics, slots: [...this.core.use(savesSystem).slots] }
  }

  get openedSlots(): ReadonlySet<string> {
    return this.core.use(savesSystem).opened
  }

  get engineVersions(): Replay['versions'] {
    return Array.from(this.core.use(physicsSystem).adapters, ({ name, version = '' }) => [name, version])
  }

  /** Loads an engine, so that `apply` can switch to it. */
  async load(engine: string): Promise<void> {
    const { physics, engines } = this.core.settings
    this.loaded.set(engine, await loadAdapter(engine, [physics, ...engines]))
  }

  apply(event: RunEvent): void {
    const { core } = this
    if (event.type === 'switch') switchEngine(core.use(physicsSystem), this.loaded.get(event.engine) as Adapter)
    else if (event.type === 'tickRate') core.time.tickRate = event.rate
    else if (event.type === 'edit') editEntity(core, event)
    else if (event.type === 'goTo') this.goTo(event.tick)
    else this.restore({ call: 'replay', table: storeGame('replay', core, { exact: false }), exact: false })
    // So that going back to this tick finds the change.
    if ((event.type === 'switch' || event.type === 'edit') && !core.origin.rebuildsOnRestore) this.remember()
    this.picture.revision++
  }
}
