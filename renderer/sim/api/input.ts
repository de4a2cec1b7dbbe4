import type { Code, Device } from './codes.ts'

/** How a pad shakes. */
export interface RumbleOptions {
  /** The heavy motor and the light one, each from 0 to 1. Both are 1 if neither is given, and otherwise 0. */
  readonly strong?: number
  readonly weak?: number
  /** Up to 5. 0.2 unless given. */
  readonly seconds?: number
}

/** A rumble with its defaults filled in, for one player's pad or for all. */
export interface RumbleCommand extends Required<RumbleOptions> {
  readonly player: number | undefined
}

/** One player's input in this tick. */
export interface PlayerInput<Action extends string = string, Axis extends string = string> {
  /** Whether it went down since the last tick. True in exactly one tick for a press, however short. */
  pressed(action: Action): boolean
  /** Whether it came up since the last tick. */
  released(action: Action): boolean
  /** Whether it is down. A tap between two ticks is held for one. */
  held(action: Action): boolean
  /** From −1 to 1. */
  axis(axis: Axis): number
  /** What was touched last: for prompts, or to aim by the pointer or by a stick. */
  readonly device: Device
  /** Whether a gamepad is plugged in for this player. */
  readonly hasPad: boolean
  /** Shakes this player's pad, in place of any rumble that it is playing. On `input` itself, every player's. */
  rumble(options?: RumbleOptions): void
}

/** The mouse, or the first finger on a touch screen. */
export interface Pointer {
  /** In the world, through the camera. */
  readonly x: number
  readonly y: number
  /** In screen coordinates: the game's `size`, whatever the window's. */
  readonly screenX: number
  readonly screenY: number
  /** Whether the left button or the finger is down. */
  readonly down: boolean
  readonly pressed: boolean
  readonly released: boolean
}

/** The input of this tick. Asked directly, it answers for any of the players. */
export interface Input<Action extends string = string, Axis extends string = string> extends PlayerInput<Action, Axis> {
  readonly pointer: Pointer
  /** Whether the window lost the focus since the last tick: the moment for a game's own menu to open. */
  readonly lostFocus: boolean
  /** One of the game's `players`, counted from 0. */
  player(index: number): PlayerInput<Action, Axis>
}

/** What pushes an axis toward −1 and toward 1. Sticks and triggers give the values between. */
export interface AxisBindings {
  readonly negative?: readonly Code[]
  readonly positive?: readonly Code[]
}

/** One player's own bindings. Keys here replace the game's keys, and pad codes the game's pad codes. */
export interface PlayerBindings<Action extends string = string, Axis extends string = string> {
  readonly actions?: { readonly [Name in Action]?: readonly Code[] }
  readonly axes?: { readonly [Name in Axis]?: AxisBindings }
}

/** The part of a game's definition that names its input. */
export interface InputDeclaration<Action extends string = string, Axis extends string = string> {
  /** Buttons, each with the codes that press it: `{ jump: ['Space', 'PadA'] }`. */
  readonly actions?: Readonly<Record<Action, readonly Code[]>>
  /** Values from −1 to 1. A stick counts once it is further from its centre than `deadZone`, 0.2 unless given. */
  readonly axes?: Readonly<Record<Axis, AxisBindings & { readonly deadZone?: number }>>
  /** How many play, up to 8, or each one's own bindings. Each has a pad. The game's keys are the first player's. */
  readonly players?: number | readonly PlayerBindings<NoInfer<Action>, NoInfer<Axis>>[]
  /** The actions and axes that get on-screen controls in a browser on a touch screen. All unless given. */
  readonly touch?: false | readonly NoInfer<Action | Axis>[]
}
