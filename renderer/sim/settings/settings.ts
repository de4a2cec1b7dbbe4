import type { Adapter } from '../../../physics-adapters/contract.ts'
import { type EngineName, engineNames } from '../../../physics-adapters/registry/engines.ts'
import type { AssetDeclaration } from '../api/assets.ts'
import type { DesktopOptions } from '../api/desktop.ts'
import type { Behaviour, Game, Names, SaveVersions } from '../api/game.ts'
import type { HostOptions } from '../api/host.ts'
import type { Languages } from '../api/languages.ts'
import type { Blend } from '../api/look.ts'
import type { System } from '../api/system.ts'
import { checkAssets } from '../assets/check-assets.ts'
import {
  flag,
  list,
  oneOf,
  options,
  type Pair,
  pair,
  positivePair,
  record,
  refuse,
  text,
  within,
} from '../errors/check.ts'
import { checkInput, type InputSettings } from '../input/declaration.ts'
import { checkLanguages } from '../languages/check-languages.ts'
import { ONLY_ENGLISH } from '../languages/translator.ts'
import { parseColour, type Rgba } from '../picture/colour.ts'
import { checkLayers } from '../picture/layers.ts'
import { BLENDS, type Layer } from '../picture/picture.ts'
import { type CameraSettings, checkCameras } from './check-cameras.ts'
import { checkMenu, type MenuSettings } from './check-menu.ts'
import { checkOwnSettings } from './check-own-settings.ts'
import { checkFrameCap, checkTickRate } from './check-rates.ts'
import { checkClasses, checkSystems } from './check-systems.ts'
import { checkVersions } from './check-versions.ts'
import { checkView, type ViewSettings } from './check-views.ts'

const CALL = 'defineGame'
const FUNCTIONS = ['setup', 'tick', 'draw', 'restored', 'teardown'] as const
const OPTIONS: readonly (keyof Game)[] = [
  ...FUNCTIONS,
  ...(['cameras', 'host', 'desktop', 'origins'] as const),
  ...(['title', 'size', 'physics', 'engines', 'tickRate', 'frameCap', 'gravity', 'blend', 'background'] as const),
  ...(['pixelArt', 'mipmaps', 'layers', 'painter', 'worker', 'rewind', 'saves', 'menu', 'assets', 'scenes'] as const),
  ...(['actions', 'axes', 'players', 'touch', 'languages', 'settings', 'systems', 'classes', 'views'] as const),
]
const LONGEST_SIDE_PX = 16384

export type AnyBehaviour = Behaviour<unknown, unknown, Names>

export interface HistoryLimits {
  readonly seconds: number
  readonly megabytes: number
}

/** A game's definition, checked and with the defaults filled in. */
export interface GameSettings {
  readonly title: string
  readonly size: Pair
  readonly physics: EngineName | Adapter
  readonly engines: readonly (EngineName | Adapter)[]
  readonly tickRate: number
  readonly frameCap: number | undefined
  readonly gravity: Pair
  readonly blend: Blend
  readonly background: Rgba
  readonly pixelArt: boolean
  readonly mipmaps: boolean
  readonly cameras: ReadonlyMap<string, CameraSettings>
  readonly layers: ReadonlyMap<string, Layer>
  readonly painter: 'auto' | 'webgl' | 'canvas' | 'none'
  readonly worker: boolean
  readonly rewind: HistoryLimits | undefined
  readonly saves: SaveVersions
  readonly systems: readonly System[]
  /** The names of its classes, by their prototypes. */
  readonly classes: ReadonlyMap<object, string>
  readonly menu: MenuSettings | false
  /** These three are checked when the game is built. */
  readonly host: HostOptions | undefined
  readonly desktop: DesktopOptions
  readonly origins: readonly string[]
  readonly input: InputSettings
  readonly languages: Languages
  readonly views: readonly ViewSettings[]
  readonly assets: Readonly<Record<string, AssetDeclaration>>
  readonly behaviour: AnyBehaviour
  readonly scenes: ReadonlyMap<string, AnyBehaviour>
}

export function checkGame(definition: unknown): GameSettings {
  options(CALL, '', definition, OPTIONS)
  const game = definition as Game
  const size = positivePair(CALL, 'size', game.size ?? [800, 600])
  if (Math.max(...size) > LONGEST_SIDE_PX) refuse(CALL, 'size', `at most ${LONGEST_SIDE_PX} pixels a side`, size)
  const languages = game.languages === undefined ? undefined : checkLanguages(game.languages)
  // A release holds neither check unless its game declares something for it.
  const hasOwnSettings = languages || Object.keys(record(CALL, 'settings', game.settings ?? {})).length > 0
  const input = checkInput(game, hasOwnSettings ? checkOwnSettings(game.settings, languages) : [])
  const scenes = Object.entries(record(CALL, 'scenes', game.scenes ?? {})).map(([name, scene]) => {
    options(CALL, `scenes.${name}`, scene, FUNCTIONS)
    return [name, checkBehaviour(`scenes.${name}.`, scene as AnyBehaviour)] as const
  })
  const background = parseColour(CALL, 'background', game.background ?? '#10131a')
  const layers = checkLayers(CALL, game.layers ?? {})
  return {
    title: text(CALL, 'title', game.title ?? 'Untitled'),
    size: [...size],
    physics: checkEngine('physics', game.physics ?? 'kinematics'),
    engines: list(CALL, 'engines', game.engines ?? []).map((engine) => checkEngine('engines', engine)),
    tickRate: checkTickRate(CALL, game.tickRate ?? 60),
    frameCap: checkFrameCap(CALL, game.frameCap),
    gravity: [...pair(CALL, 'gravity', game.gravity ?? [0, 0])],
    blend: oneOf(CALL, 'blend', game.blend ?? 'all', BLENDS),
    background,
    pixelArt: flag(CALL, 'pixelArt', game.pixelArt ?? false),
    mipmaps: flag(CALL, 'mipmaps', game.mipmaps ?? false),
    layers,
    cameras: checkCameras(CALL, game.cameras ?? {}, [...layers.keys()], background),
    painter: oneOf(CALL, 'painter', game.painter ?? 'auto', ['auto', 'webgl', 'canvas', 'none']),
    worker: flag(CALL, 'worker', game.worker ?? false),
    rewind: game.rewind === undefined ? undefined : checkRewind(game.rewind),
    saves: checkSaveVersions(game.saves ?? { version: 1 }),
    systems: checkSystems(CALL, game.systems ?? []),
    classes: checkClasses(CALL, game.classes ?? {}),
    menu: checkMenu(game.menu, input),
    host: typeof game.host === 'string' ? { module: game.host } : game.host,
    desktop: game.desktop ?? {},
    origins: game.origins ?? [],
    input,
    views: Object.entries(record(CALL, 'views', game.views ?? {})).map(checkView),
    languages: languages ?? ONLY_ENGLISH,
    assets: checkAssets(game.assets),
    behaviour: checkBehaviour('', game as AnyBehaviour),
    scenes: new Map(scenes),
  }
}

function checkBehaviour(prefix: string, behaviour: AnyBehaviour): AnyBehaviour {
  for (const name of FUNCTIONS) {
    const optional = name !== 'setup' && behaviour[name] === undefined
    if (!optional && typeof behaviour[name] !== 'function') refuse(CALL, prefix + name, 'a function', behaviour[name])
  }
  return behaviour
}

function checkEngine(field: string, value: unknown): EngineName | Adapter {
  if (typeof value === 'string') return oneOf(`${CALL} ${field}`, 'engine', value, engineNames)
  const adapter = value as Partial<Adapter> | undefined
  const whole = typeof adapter?.name === 'string' && Array.isArray(adapter.capabilities) && adapter.create
  if (!whole) refuse(CALL, field, "an engine's name, or an adapter with name, capabilities and create", value)
  return adapter as Adapter
}

function checkRewind(given: NonNullable<Game['rewind']>): HistoryLimits {
  options(CALL, 'rewind', given, ['seconds', 'megabytes'])
  return {
    seconds: within(CALL, 'rewind.seconds', given.seconds, 0, 3600),
    megabytes: within(CALL, 'rewind.megabytes', given.megabytes ?? 64, 1, 1024),
  }
}

function checkSaveVersions(given: SaveVersions): SaveVersions {
  options(CALL, 'saves', given, ['version', 'migrations'])
  checkVersions(CALL, 'saves.', given.version, given.migrations)
  return given
}
