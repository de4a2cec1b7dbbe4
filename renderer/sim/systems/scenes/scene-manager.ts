import type { Scenes } from '../../api/context.ts'
import type { Core } from '../../core/world/core.ts'
import { oneOf } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { AnyBehaviour } from '../../settings/settings.ts'

const MAX_CHANGES_IN_A_TICK = 16

/** The schema of the game's own state in a saved game. */
export interface SavedScenes {
  state: unknown
  /** The name of the current scene. */
  current: string | undefined
  sceneState: unknown
}

/** Runs the game's own code and its scene's, and holds their state. It is the game's `scenes`. */
export class SceneManager implements Scenes, SavedScenes {
  state: unknown
  sceneState: unknown
  current: string | undefined
  #next: string | undefined
  readonly #core: Core

  constructor(core: Core) {
    this.#core = core
  }

  go(scene: string): void {
    this.#next = oneOf('scenes.go', 'scene', scene, [...this.#core.settings.scenes.keys()])
  }

  start(): void {
    const { settings, context } = this.#core
    this.#next = settings.scenes.keys().next().value
    this.state = stateFrom('setup', settings.behaviour.setup(context, undefined))
    this.changeScene()
  }

  tick(): void {
    const core = this.#core
    core.settings.behaviour.tick?.(core.context, this.state, undefined)
    core.inScene = true
    this.#scene()?.tick?.(core.context, this.sceneState, this.state)
    core.inScene = false
  }

  /** Goes to the scene that was asked for, if one was. */
  changeScene(): void {
    const core = this.#core
    for (let changes = 0; this.#next !== undefined; changes++) {
      const name = this.#next
      if (changes === MAX_CHANGES_IN_A_TICK) {
        throw new EvenstepError(
          `scenes.go: '${name}' leads on without end. Call it from a scene's tick, not its setup.`,
        )
      }
      this.#next = undefined
      core.inScene = true
      this.#leaveScene()
      for (const { system, state } of core.systems.having('enterScene')) system.enterScene(state)
      this.current = name
      this.sceneState = stateFrom(`scenes.${name}.setup`, this.#scene()?.setup(core.context, this.state))
      core.inScene = false
    }
  }

  load({ state, current, sceneState }: SavedScenes): void {
    Object.assign(this, { state, current, sceneState })
    this.#next = undefined
  }

  restored(version: number): void {
    const core = this.#core
    core.settings.behaviour.restored?.(core.context, this.state, version, undefined)
    core.inScene = true
    this.#scene()?.restored?.(core.context, this.sceneState, version, this.state)
    core.inScene = false
    this.changeScene()
  }

  teardown(): void {
    const { settings, context } = this.#core
    this.#scene()?.teardown?.(context, this.sceneState, this.state)
    settings.behaviour.teardown?.(context, this.state, undefined)
  }

  #scene(): AnyBehaviour | undefined {
    return this.current === undefined ? undefined : this.#core.settings.scenes.get(this.current)
  }

  #leaveScene(): void {
    if (this.current === undefined) return
    const { context, systems } = this.#core
    this.#scene()?.teardown?.(context, this.sceneState, this.state)
    for (const { system, state } of systems.having('leaveScene')) system.leaveScene(state)
  }
}

function stateFrom(call: string, state: unknown): unknown {
  if (!(state instanceof Promise)) return state
  throw new EvenstepError(
    `${call}: it cannot be async. Declare files in the game's assets, which are loaded before it.`,
  )
}
