import type { Context } from '../api/context.ts'
import type { SettingValue } from '../api/preferences.ts'
import type { World } from '../api/world.ts'
import { writeReplay } from '../core/replay/write-replay.ts'
import { whole } from '../errors/check.ts'
import type { GameRecording } from '../game/record-game.ts'
import { liveStates } from '../game/states.ts'
import { InputLatch } from '../input/latch.ts'
import { viewMessage } from '../systems/views/view-message.ts'
import { VIEWS_CHANNEL } from '../systems/views/views.ts'
import { type HeadlessOptions, startRecording } from './start-recording.ts'

/** A game that runs with no window, a tick at a time, on scripted input. */
export interface Run<State = unknown> {
  readonly world: World
  /** The game's state. A restore replaces it, so read it from here each time. */
  readonly state: State
  /** The state of the current scene. */
  // biome-ignore lint/suspicious/noExplicitAny: it is that of whichever scene is current
  readonly scene: any
  /** What the game's own `tick` is given. What a test changes through it is not in the replay. */
  readonly context: Context
  /** Runs that many ticks, one unless given. */
  step(ticks?: number): void
  /** Holds down an action, an end of an axis such as 'move+', or a code such as 'Space', until `release`. */
  press(control: string, player?: number): void
  release(control: string, player?: number): void
  /** Holds an axis at a value from −1 to 1. */
  tilt(axis: string, value: number, player?: number): void
  /** Moves the pointer, in screen coordinates. Its button is the code 'MouseLeft'. */
  point(screenX: number, screenY: number): void
  /** Chooses a value for one of the game's own `settings` as a player would, or with 'locale' a language. */
  prefer(name: string, value: SettingValue): void
  /** Sends a message to the next tick, as that one of the game's `views` would. */
  send(view: string, name: string, data?: unknown): void
  /** Goes on with any engine. Rejects, and changes nothing, if that lacks something in use. */
  switchPhysics(engine: string): Promise<void>
  /** Covers every pose and velocity, and the state of the game's `systems`. */
  hash(): string
  /** The run so far, as the bytes of a replay file. */
  replay(): Uint8Array
  /** Runs the game's `teardown`, and frees its engine. */
  dispose(): void
}

export async function startRun<State>(game: unknown, options: HeadlessOptions = {}): Promise<Run<State>> {
  return runOf(await startRecording(game, options))
}

export function runOf<State>(recording: GameRecording): Run<State> {
  const { simulation } = recording
  const { context, inputFrame, settings } = simulation.core
  const states = liveStates(simulation.core)
  const latch = new InputLatch(settings.input)
  return {
    world: context.world,
    context,
    get state() {
      return states.state as State
    },
    get scene() {
      return states.sceneState
    },
    step(ticks = 1) {
      for (let left = whole('step', 'ticks', ticks); left > 0; left--) {
        latch.latch(inputFrame)
        recording.step()
      }
    },
    press: (control, player) => latch.press(control, player),
    release: (control, player) => latch.release(control, player),
    tilt: (axis, value, player) => latch.tilt(axis, value, player),
    point: (screenX, screenY) => latch.point(screenX, screenY),
    prefer: (name, value) => latch.prefer(name, value),
    send: (view, name, data) => simulation.post(VIEWS_CHANNEL, viewMessage(settings, view, name, data)),
    async switchPhysics(engine) {
      await simulation.load(engine)
      recording.apply({ type: 'switch', engine })
    },
    hash: () => simulation.hash(),
    replay: () => writeReplay(recording.replay()),
    dispose: () => simulation.dispose(true),
  }
}
