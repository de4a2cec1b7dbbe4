import { VOLUME_GROUPS, type VolumeGroup } from '../api/audio.ts'
import { CODES, type Code, deviceOf, indexOfCode, PAD_CODE_COUNT } from '../api/codes.ts'
import { finite, oneOf, whole, within } from '../errors/check.ts'
import type { InputSettings } from './declaration.ts'
import {
  FIRST_VOLUME,
  FLAGS,
  HEADER_SIZE,
  HELD,
  LISTENING,
  LOST_FOCUS,
  POINTER_X,
  POINTER_Y,
  playerSize,
  USES_PAD,
  USES_TOUCH,
} from './frame.ts'
import { checkSettingValue, encodeSetting, indexOfSetting } from './own-setting.ts'
import { asLatched, PlayerLatch, withEdges } from './player-latch.ts'

/** A player's choice of a code for a control. It replaces the game's codes of the same device. */
export interface Rebinding {
  readonly player: number
  readonly control: string
  readonly code: Code
}

/** What each key prints on this player's keyboard, by code. */
export type KeyLayout = ReadonlyMap<string, string>

/** Gathers what devices or a script do between two ticks, so that no press is lost or seen twice. */
export class InputLatch {
  readonly settings: InputSettings
  /** Whether the page is waiting for the code of a rebinding. */
  listening: boolean = false
  /** Whether the first player is using the on-screen controls. */
  usesTouch: boolean = false
  #layout: KeyLayout = new Map()
  readonly #printed: Float32Array
  readonly #players: readonly PlayerLatch[]
  readonly #header: Float32Array = new Float32Array(HEADER_SIZE)
  readonly #ownSettings: Float32Array
  readonly #pointing: Set<string> = new Set()
  #flags: number = 0

  constructor(settings: InputSettings) {
    this.settings = settings
    this.#printed = new Float32Array(settings.ownSettingsAt - settings.printedAt)
    this.#ownSettings = new Float32Array(settings.ownSettings.length)
    this.#players = settings.bindings.map((_, player) => new PlayerLatch(settings, player))
  }

  /** Holds down an action, the end of an axis ('move+') or a code. A key is everyone's, and a pad is one player's. */
  press(actionOrCode: string, player: number = 0): void {
    this.#set('press', actionOrCode, player, true)
  }

  release(actionOrCode: string, player: number = 0): void {
    this.#set('release', actionOrCode, player, false)
  }

  /** Holds an axis at a value from −1 to 1. */
  tilt(axis: string, value: number, player: number = 0): void {
    const { actions, axes } = this.settings
    const negative = actions.length + 2 * axes.indexOf(oneOf('tilt', 'axis', axis, axes))
    within('tilt', 'value', value, -1, 1)
    const latch = this.#player('tilt', player)
    latch.setControl(negative, Math.max(0, -value))
    latch.setControl(negative + 1, Math.max(0, value))
  }

  point(screenX: number, screenY: number): void {
    finite('point', 'screenX', screenX)
    this.#header[POINTER_Y] = finite('point', 'screenY', screenY)
    this.#header[POINTER_X] = screenX
    this.#players[0].status &= ~USES_PAD
  }

  /** What a key or mouse button does, even in a game with an action of the same name. */
  setKey(code: Code, down: boolean): void {
    for (const player of this.#players) player.setCode(indexOfCode(code), down)
    if (code !== 'MouseLeft' && code !== 'Touch') return
    if (down) this.#pointing.add(code)
    else this.#pointing.delete(code)
    this.#flags = withEdges(this.#flags, this.#pointing.size > 0)
  }

  /** How far each code of a player's pad is pushed, from 0 to 1, or undefined while they have none. */
  setPad(player: number, levels: Float32Array | undefined): void {
    this.#players[player].setPad(levels)
  }

  releaseAll(): void {
    for (const player of this.#players) player.releaseAll()
    this.#pointing.clear()
    this.#flags = withEdges(this.#flags, false)
  }

  loseFocus(): void {
    this.releaseAll()
    this.#flags |= LOST_FOCUS
  }

  /** Replaces all earlier rebindings. Those of controls or players that the game does not have are passed over. */
  rebind(rebindings: readonly Rebinding[]): void {
    for (const [index, player] of this.#players.entries())
      player.rebind(rebindings.filter((rebinding) => rebinding.player === index))
    this.setLayout(this.#layout)
  }

  get layout(): KeyLayout {
    return this.#layout
  }

  /** What the bound keys print travels as input, so that a game which names them in a prompt still replays exactly. */
  setLayout(layout: KeyLayout): void {
    const printedOn = (codes: readonly Code[]): number =>
      layout.get(codes.find((code) => deviceOf(code) === 'keys') ?? '')?.codePointAt(0) ?? 0
    this.#layout = layout
    this.#printed.set(this.#players.flatMap(({ codes }) => codes.map(printedOn)))
  }

  /** The codes of each of a player's controls, as they are now. */
  codesOf(player: number): readonly (readonly Code[])[] {
    return this.#players[player].codes
  }

  /** Volumes travel as input, so that a game which shows them in a menu of its own still replays exactly. */
  setVolume(group: VolumeGroup, volume: number): void {
    this.#header[FIRST_VOLUME + VOLUME_GROUPS.indexOf(group)] = 100 - Math.round(volume * 100)
  }

  /** Sets one of the game's own settings, or with 'locale' the language. */
  prefer(name: string, value: unknown): void {
    const { ownSettings } = this.settings
    const index = indexOfSetting('prefer', ownSettings, name)
    this.#ownSettings[index] = encodeSetting(ownSettings[index], checkSettingValue('prefer', ownSettings[index], value))
  }

  /** Writes one tick's whole input, edges included, and clears the edges. */
  latch(frame: Float32Array): void {
    frame.set(this.#header)
    frame.set(this.#printed, this.settings.printedAt)
    frame.set(this.#ownSettings, this.settings.ownSettingsAt)
    frame[FLAGS] = asLatched(this.#flags) | (this.listening ? LISTENING : 0) | (this.usesTouch ? USES_TOUCH : 0)
    this.#flags &= HELD
    const stride = playerSize(this.settings.controls.length, this.settings.axes.length)
    for (let player = 0; player < this.#players.length; player++)
      this.#players[player].latch(frame, HEADER_SIZE + player * stride)
  }

  #set(call: string, name: string, player: number, down: boolean): void {
    const latch = this.#player(call, player)
    const { controls } = this.settings
    const code = indexOfCode(name)
    if (controls.includes(name)) latch.setControl(controls.indexOf(name), down ? 1 : 0)
    else if (code >= PAD_CODE_COUNT) this.setKey(CODES[code], down)
    else if (code >= 0) latch.setCode(code, down)
    else oneOf(call, 'action or code', name, [...controls, ...CODES])
  }

  #player(call: string, player: number): PlayerLatch {
    return this.#players[whole(call, 'player', player, 0, this.#players.length - 1)]
  }
}
