// Built-in features that every game has on `world` and `entity`, and that a release leaves out if its game cannot reach
// them. Each is reached only through a name, such as `character`, which bundling leaves as it is. So a feature goes only
// if its name is nowhere in the game's code or data, and the game takes no data from elsewhere that might hold it.
import type { UnusedPart } from './leave-out.ts'
import type { StagedGame } from './stage-game.ts'

const SIM = 'renderer/sim'
const CANVAS = 'renderer/draw/canvas'
const WEBGL = 'renderer/draw/webgl'
const REFUSAL = "This part of Evenstep is not in this build, as the game's code and data never name it."

interface Feature {
  /** Any of these names in the game keeps it. */
  readonly names?: RegExp
  /** So does an asset of any of these kinds. */
  readonly assets?: readonly string[]
  /** The files whose functions are only called for it. */
  readonly files?: readonly string[]
  /** The files whose systems and classes are made in every game, and only have work to do for it. */
  readonly idle?: readonly string[]
}

const MAPS = ['map', 'tileset']
const PICTURES = ['image', 'atlas', ...MAPS, 'font']
const FEATURES: readonly Feature[] = [
  { names: /character/, idle: [`${SIM}/systems/characters/system.ts`] },
  {
    names: /emitter|particles/,
    idle: [`${SIM}/systems/particles/system.ts`, `${CANVAS}/particle-renderer.ts`, `${WEBGL}/particle-quads.ts`],
  },
  { names: /field/, idle: [`${SIM}/systems/fields/system.ts`] },
  { names: /tween/, idle: [`${SIM}/systems/tweens/system.ts`] },
  { names: /timers/, idle: [`${SIM}/systems/timers/system.ts`] },
  { names: /lifetime/, idle: [`${SIM}/systems/lifetimes/system.ts`] },
  { names: /host/, idle: [`${SIM}/systems/host/system.ts`] },
  { names: /parent/i, assets: MAPS, files: [`${SIM}/core/world/parenting.ts`] },
  { names: /wrap|reveal/, assets: MAPS, files: ['renderer/draw/text/wrap.ts'] },
  { names: /joint/, files: [`${SIM}/systems/physics/check-joint.ts`] },
  { names: /polygon/, assets: MAPS, files: [`${SIM}/shapes/decompose.ts`] },
  { names: /animation/, assets: PICTURES, idle: [`${SIM}/systems/animation/system.ts`] },
  {
    assets: PICTURES,
    files: [`${SIM}/assets/atlas.ts`, `${SIM}/assets/frames.ts`, `${SIM}/assets/image-size.ts`],
    idle: [`${CANVAS}/image-renderer.ts`],
  },
  { names: /emitter|particles/, assets: PICTURES, idle: [`${CANVAS}/frame-cache.ts`] },
  {
    names: /tiles/,
    assets: MAPS,
    idle: [`${SIM}/systems/tiles/system.ts`, `${CANVAS}/tile-renderer.ts`, `${WEBGL}/tile-quads.ts`],
  },
  { names: /restoreGame/, files: [`${SIM}/game/format-1.ts`, `${SIM}/core/snapshots/dry-run.ts`] },
]

export function unusedFeatures(games: readonly StagedGame[]): UnusedPart[] {
  if (games.some(mayUseAnything)) return []
  const kinds = games.flatMap(({ settings }) => Object.values(settings.assets).flatMap(Object.keys))
  const isUsed = ({ names, assets = [] }: Feature): boolean =>
    assets.some((kind) => kinds.includes(kind)) || games.some(({ text }) => names?.test(text))
  return FEATURES.filter((feature) => !isUsed(feature)).flatMap(({ files = [], idle = [] }) => [
    ...files.map((file) => ({ file, refusal: REFUSAL, isStatic: true })),
    ...idle.map((file) => ({ file, refusal: REFUSAL, isIdle: true })),
  ])
}

/**
 * A host, a server or a file of bytes may supply any options, a saved game may be of a version that used more, and a
 * worker reads every part of an entity for the page.
 */
function mayUseAnything({ settings: { host, origins, worker, assets }, text }: StagedGame): boolean {
  const hasBytes = Object.values(assets).some((asset) => 'bytes' in asset)
  return host !== undefined || origins.length > 0 || worker || hasBytes || text.includes('restoreGame')
}
