import type { Device } from '../api/codes.ts'
import type { Input, PlayerInput, Pointer, RumbleCommand, RumbleOptions } from '../api/input.ts'
import { oneOf, options, type Pair, whole, within } from '../errors/check.ts'
import type { InputSettings } from './declaration.ts'
import {
  FLAGS,
  HAS_PAD,
  HEADER_SIZE,
  HELD,
  LOST_FOCUS,
  POINTER_X,
  POINTER_Y,
  PRESSED,
  playerSize,
  RELEASED,
  USES_PAD,
} from './frame.ts'

const RUMBLE_OPTIONS: readonly string[] = ['strong', 'weak', 'seconds']
const DEFAULT_RUMBLE_SECONDS = 0.2
/** Browsers play none longer. */
const MAX_RUMBLE_SECONDS = 5

type RumbleListener = (command: RumbleCommand) => void

interface Viewer {
  toWorld(x: number, y: number): Pair
}

/** What a frame says of the players from `first` up to `end`, taken together. */
class PlayersView implements PlayerInput {
  readonly settings: InputSettings
  readonly frame: Float32Array
  readonly #player: number | undefined
  readonly #onRumble: RumbleListener
  readonly #stride: number
  readonly #start: number
  readonly #end: number

  constructor(settings: InputSettings, frame: Float32Array, first: number, end: number, onRumble: RumbleListener) {
    this.#player = end - first === 1 ? first : undefined
    this.#onRumble = onRumble
    this.settings = settings
    this.frame = frame
    this.#stride = playerSize(settings.controls.length, settings.axes.length)
    this.#start = HEADER_SIZE + first * this.#stride
    this.#end = HEADER_SIZE + end * this.#stride
  }

  get device(): Device {
    return this.#any(0, USES_PAD) ? 'pad' : 'keys'
  }

  get hasPad(): boolean {
    return this.#any(0, HAS_PAD)
  }

  pressed(action: string): boolean {
    return this.#any(this.#offsetOf('input.pressed', action), PRESSED)
  }

  released(action: string): boolean {
    return this.#any(this.#offsetOf('input.released', action), RELEASED)
  }

  held(action: string): boolean {
    return this.#any(this.#offsetOf('input.held', action), HELD)
  }

  axis(axis: string): number {
    const { axes, controls } = this.settings
    const offset = 1 + controls.length + axes.indexOf(oneOf('input.axis', 'axis', axis, axes))
    let furthest = this.#start + offset
    for (let at = furthest + this.#stride; at < this.#end; at += this.#stride)
      if (Math.abs(this.frame[at]) > Math.abs(this.frame[furthest])) furthest = at
    return this.frame[furthest]
  }

  rumble(given: RumbleOptions = {}): void {
    const call = 'input.rumble'
    options(call, '', given, RUMBLE_OPTIONS)
    const otherwise = given.strong === undefined && given.weak === undefined ? 1 : 0
    this.#onRumble({
      player: this.#player,
      strong: within(call, 'strong', given.strong ?? otherwise, 0, 1),
      weak: within(call, 'weak', given.weak ?? otherwise, 0, 1),
      seconds: within(call, 'seconds', given.seconds ?? DEFAULT_RUMBLE_SECONDS, 0, MAX_RUMBLE_SECONDS),
    })
  }

  #offsetOf(call: string, action: string): number {
    const { actions } = this.settings
    return 1 + actions.indexOf(oneOf(call, 'action', action, actions))
  }

  #any(offset: number, bit: number): boolean {
    for (let at = this.#start + offset; at < this.#end; at += this.#stride) if (this.frame[at] & bit) return true
    return false
  }
}

class PointerView implements Pointer {
  readonly #frame: Float32Array
  readonly #camera: Viewer

  constructor(frame: Float32Array, camera: Viewer) {
    this.#frame = frame
    this.#camera = camera
  }

  get x(): number {
    return this.#camera.toWorld(this.screenX, this.screenY)[0]
  }

  get y(): number {
    return this.#camera.toWorld(this.screenX, this.screenY)[1]
  }

  get screenX(): number {
    return this.#frame[POINTER_X]
  }

  get screenY(): number {
    return this.#frame[POINTER_Y]
  }

  get down(): boolean {
    return (this.#frame[FLAGS] & HELD) !== 0
  }

  get pressed(): boolean {
    return (this.#frame[FLAGS] & PRESSED) !== 0
  }

  get released(): boolean {
    return (this.#frame[FLAGS] & RELEASED) !== 0
  }
}

/** A game's `input`. It holds nothing but `frame`, which a latch or a replay fills before each tick. */
export class TickInput extends PlayersView implements Input {
  readonly pointer: Pointer
  readonly #players: readonly PlayerInput[]

  constructor(
    settings: InputSettings,
    camera: Viewer,
    frame: Float32Array = new Float32Array(settings.frameSize),
    onRumble: RumbleListener = () => {},
  ) {
    super(settings, frame, 0, settings.bindings.length, onRumble)
    this.pointer = new PointerView(this.frame, camera)
    this.#players = settings.bindings.map(
      (_, player) => new PlayersView(settings, this.frame, player, player + 1, onRumble),
    )
  }

  get lostFocus(): boolean {
    return (this.frame[FLAGS] & LOST_FOCUS) !== 0
  }

  player(index: number): PlayerInput {
    return this.#players[whole('input.player', 'index', index, 0, this.#players.length - 1)]
  }
}
