import type { Core } from './core.ts'
import type { CoreSystem } from './core-system.ts'

/** The hooks that take the core and the state, and nothing else. */
type Phase =
  | 'start'
  | 'update'
  | 'tick'
  | 'step'
  | 'lateTick'
  | 'frozenTick'
  | 'endTick'
  | 'settle'
  | 'beforeQuery'
  | 'publish'
  | 'teardown'
type Hook = Exclude<keyof CoreSystem, 'name' | 'version' | 'migrations'>

// biome-ignore lint/suspicious/noExplicitAny: each system is only ever given its own state and saved forms
export type AnySystem = CoreSystem<any, any, any>

export interface RunningSystem<Has extends Hook = 'setup'> {
  readonly system: AnySystem & Required<Pick<AnySystem, Has>>
  readonly state: unknown
}

/** The systems of one game, in their order, each with its state. */
export class SystemList {
  readonly definitions: readonly AnySystem[]
  /** By name, as a system that is bundled with a game has its own copies of those that it uses. */
  private readonly states: Map<string, unknown> = new Map()
  private readonly byHook: Map<Hook, RunningSystem[]> = new Map()
  private readonly core: Core

  constructor(core: Core, definitions: readonly AnySystem[]) {
    this.core = core
    this.definitions = definitions
  }

  /** Sets the system up if it has not been, so that one may use another that comes later in the list. */
  stateOf(name: string): unknown {
    return this.states.has(name) ? this.states.get(name) : this.setUp(name)
  }

  /** Those that have the hook. */
  having<Has extends Hook>(hook: Has): readonly RunningSystem<Has>[] {
    return (this.byHook.get(hook) ?? this.collect(hook)) as RunningSystem<Has>[]
  }

  run(phase: Phase): void {
    const running = this.having(phase)
    for (let i = 0; i < running.length; i++) running[i].system[phase](this.core, running[i].state)
  }

  /** Frees what has been set up, last first, and goes on past one that throws. */
  dispose(from: number = this.definitions.length - 1): void {
    if (from < 0) return
    const system = this.definitions[from]
    try {
      if (this.states.has(system.name)) system.dispose?.(this.states.get(system.name))
    } finally {
      this.dispose(from - 1)
    }
  }

  /** Apart from `stateOf`, which would otherwise make a closure's context at every call. */
  private setUp(name: string): unknown {
    const state = this.definitions.find((system) => system.name === name)?.setup(this.core)
    this.states.set(name, state)
    return state
  }

  private collect(hook: Hook): RunningSystem[] {
    const systems = this.definitions.filter((system) => system[hook])
    const running = systems.map((system) => ({ system, state: this.stateOf(system.name) }))
    this.byHook.set(hook, running)
    return running
  }
}
