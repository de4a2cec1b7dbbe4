import { CODES, type Code, DEVICES, deviceOf } from '../api/codes.ts'
import type { AxisBindings, PlayerBindings } from '../api/input.ts'
import { list, oneOf, options, record, refuse, whole, within } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { HEADER_SIZE, playerSize } from './frame.ts'
import type { OwnSetting } from './own-setting.ts'

const CALL = 'defineGame'
const MAX_PLAYERS = 8
const MAX_CONTROLS = 256
const DEFAULT_DEAD_ZONE = 0.2
const SHORT_NAMES = new Map(Object.entries({ ' ': 'Space', esc: 'Escape', ctrl: 'Control', return: 'Enter' }))

/** A game's input, checked. */
export interface InputSettings {
  readonly actions: readonly string[]
  readonly axes: readonly string[]
  readonly deadZones: readonly number[]
  /** All that can be bound: the actions, and then the two ends of each axis, named as in 'move-' and 'move+'. */
  readonly controls: readonly string[]
  /** For each player, the codes of each control. */
  readonly bindings: readonly (readonly (readonly Code[])[])[]
  readonly ownSettings: readonly OwnSetting[]
  /** The names that the game has picked for on-screen controls, if it has. Empty for no controls at all. */
  readonly touch: readonly string[] | undefined
  /** How many numbers one tick's input takes. */
  readonly frameSize: number
  /** Where in a frame the keys' characters start, and where the game's own settings do. */
  readonly printedAt: number
  readonly ownSettingsAt: number
}

/** Checks the `actions`, `axes` and `players` of a game's definition. */
export function checkInput(
  definition: { actions?: unknown; axes?: unknown; players?: unknown; touch?: unknown },
  ownSettings: readonly OwnSetting[] = [],
): InputSettings {
  const actions = Object.keys(record(CALL, 'actions', definition.actions ?? {}))
  const declaredAxes = record(CALL, 'axes', definition.axes ?? {})
  const axes = Object.keys(declaredAxes)
  const controls = [...actions, ...axes.flatMap((axis) => [`${axis}-`, `${axis}+`])]
  if (controls.length > MAX_CONTROLS)
    refuse(CALL, 'actions', `at most ${MAX_CONTROLS} names, with two for each axis`, controls.length)
  const clash = actions.find((action) => controls.includes(action, actions.length))
  if (clash !== undefined) refuse(CALL, 'actions', 'names other than those of the ends of an axis', clash)

  const codesOf = (source: typeof definition, prefix: string, axisOptions: readonly string[]): Code[][] => {
    const ownActions = new Map(entriesOf(`${prefix}actions`, source.actions, actions))
    const ownAxes = new Map(entriesOf(`${prefix}axes`, source.axes, axes))
    const ends = axes.flatMap((axis) => {
      const field = `${prefix}axes.${axis}`
      const given = ownAxes.get(axis) ?? {}
      options(CALL, field, given, axisOptions)
      const { negative, positive } = given as AxisBindings
      return [checkCodes(`${field}.negative`, negative), checkCodes(`${field}.positive`, positive)]
    })
    return [...actions.map((action) => checkCodes(`${prefix}actions.${action}`, ownActions.get(action))), ...ends]
  }

  const shared = codesOf(definition, '', ['negative', 'positive', 'deadZone'])
  const bindings = playersOf(definition.players).map((player, index) => {
    options(CALL, `players[${index}]`, player, ['actions', 'axes'])
    return codesOf(player as PlayerBindings, `players[${index}].`, ['negative', 'positive']).map((own, control) =>
      replaceCodes(
        shared[control].filter((code) => index === 0 || deviceOf(code) === 'pad'),
        own,
      ),
    )
  })
  const deadZones = axes.map((axis) => {
    const deadZone = (declaredAxes[axis] as { deadZone?: unknown } | undefined)?.deadZone
    return within(CALL, `axes.${axis}.deadZone`, deadZone ?? DEFAULT_DEAD_ZONE, 0, 0.9)
  })
  const picked = definition.touch === false ? [] : definition.touch
  const touch =
    picked === undefined
      ? undefined
      : list(CALL, 'touch', picked).map((name) => oneOf(`${CALL} touch`, 'action or axis', name, [...actions, ...axes]))
  const printedAt = HEADER_SIZE + bindings.length * playerSize(controls.length, axes.length)
  const ownSettingsAt = printedAt + bindings.length * controls.length
  const frameSize = ownSettingsAt + ownSettings.length
  return { actions, axes, deadZones, controls, bindings, ownSettings, touch, frameSize, printedAt, ownSettingsAt }
}

/** For each device, the codes of `own` if it has any, or else those of `inherited`. */
export function replaceCodes(inherited: readonly Code[], own: readonly Code[]): Code[] {
  return DEVICES.flatMap((device) => {
    const onDevice = (code: Code): boolean => deviceOf(code) === device
    return (own.some(onDevice) ? own : inherited).filter(onDevice)
  })
}

function playersOf(players: unknown): readonly unknown[] {
  if (!Array.isArray(players)) return new Array(whole(CALL, 'players', players ?? 1, 1, MAX_PLAYERS)).fill({})
  whole(CALL, 'players.length', players.length, 1, MAX_PLAYERS)
  return Array.from(players)
}

function entriesOf(field: string, value: unknown, known: readonly string[]): [string, unknown][] {
  options(CALL, field, value ?? {}, known)
  return Object.entries(value ?? {})
}

function checkCodes(field: string, value: unknown): Code[] {
  return Array.from(list(CALL, field, value ?? []), (code) => checkCode(`${CALL} ${field}`, code))
}

/** What a key prints is the usual mistake for its code, and is nearer in spelling to some other code. */
function checkCode(call: string, value: unknown): Code {
  if (typeof value !== 'string' || CODES.includes(value as Code)) return oneOf(call, 'code', value, CODES)
  const name = (SHORT_NAMES.get(value.toLowerCase()) ?? value).toLowerCase()
  const guesses = [name, `key${name}`, `digit${name}`, `arrow${name}`, `${name}left`]
  const meant = CODES.find((code) => guesses.includes(code.toLowerCase()))
  if (meant) throw new EvenstepError(`${call}: unknown code '${value}'. Did you mean '${meant}'?`)
  return oneOf(call, 'code', value, CODES)
}
