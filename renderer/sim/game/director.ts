import type { Context, Scenes } from '../api/context.ts'
import { oneOf } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import type { AnyBehaviour } from '../settings/settings.ts'
import type { SavedCamera } from '../systems/camera/game-camera.ts'
import type { GameParts } from './game-parts.ts'

const MAX_CHANGES_IN_A_TICK = 16

/** Runs the game's own code and its scene's, and holds their state. It is the game's `scenes`. */
export class Director implements Scenes {
  state: unknown
  sceneState: unknown
  current: string | undefined
  homeCamera: SavedCamera
  #next: string | undefined
  readonly #game: GameParts

  constructor(game: GameParts) {
    this.#game = game
    this.homeCamera = game.camera.save()
  }

  get changing(): boolean {
    return this.#next !== undefined
  }

  go(scene: string): void {
    this.#next = oneOf('scenes.go', 'scene', scene, [...this.#game.settings.scenes.keys()])
  }

  setup(context: Context): void {
    const { settings, camera } = this.#game
    this.#next = settings.scenes.keys().next().value
    this.state = stateFrom('setup', settings.behaviour.setup(context, undefined))
    this.homeCamera = camera.save()
    this.changeScene(context)
  }

  tick(context: Context): void {
    const { settings, world } = this.#game
    settings.behaviour.tick?.(context, this.state, undefined)
    world.inScene = true
    this.#scene()?.tick?.(context, this.sceneState, this.state)
    world.inScene = false
  }

  /** Goes to the scene that was asked for, if one was. */
  changeScene(context: Context): void {
    const { world, camera } = this.#game
    for (let changes = 0; this.#next !== undefined; changes++) {
      const name = this.#next
      if (changes === MAX_CHANGES_IN_A_TICK) {
        throw new EvenstepError(
          `scenes.go: '${name}' leads on without end. Call it from a scene's tick, not its setup.`,
        )
      }
      this.#next = undefined
      world.inScene = true
      this.#leaveScene(context)
      camera.load(this.homeCamera, true)
      this.current = name
      this.sceneState = stateFrom(`scenes.${name}.setup`, this.#scene()?.setup(context, this.state))
      world.inScene = false
    }
  }

  resume(state: unknown, scene: string | undefined, sceneState: unknown, homeCamera: SavedCamera): void {
    Object.assign(this, { state, sceneState, current: scene, homeCamera })
    this.#next = undefined
  }

  teardown(context: Context): void {
    this.#scene()?.teardown?.(context, this.sceneState, this.state)
    this.#game.settings.behaviour.teardown?.(context, this.state, undefined)
  }

  #scene(): AnyBehaviour | undefined {
    return this.current === undefined ? undefined : this.#game.settings.scenes.get(this.current)
  }

  #leaveScene(context: Context): void {
    if (this.current === undefined) return
    const { world, timers, cues, time } = this.#game
    this.#scene()?.teardown?.(context, this.sceneState, this.state)
    world.leaveScene()
    timers.leaveScene()
    cues.leaveScene()
    time.frozen = false
  }
}

function stateFrom(call: string, state: unknown): unknown {
  if (!(state instanceof Promise)) return state
  throw new EvenstepError(
    `${call}: it cannot be async. Declare files in the game's assets, which are loaded before it.`,
  )
}
