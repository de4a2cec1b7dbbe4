import type { AnimationDeclaration, AssetDeclaration } from '../api/assets.ts'
import { flag, list, options, positive, positivePair, record, refuse, text, whole } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { either, show, suggest } from '../errors/wording.ts'
import { resolvePath } from './paths.ts'

const OPTIONS_BY_KIND: Readonly<Record<string, readonly string[]>> = {
  image: ['frameSize', 'margin', 'spacing', 'animations'],
  atlas: ['animations'],
  map: ['intGrid'],
  tileset: ['frameSize', 'margin', 'spacing', 'tiles'],
  sound: ['stream'],
  font: [],
  text: [],
  json: [],
  bytes: [],
}
const KINDS = Object.keys(OPTIONS_BY_KIND)

/** A game's `assets`, checked and copied, with tidy paths. */
export function checkAssets(value: unknown): Readonly<Record<string, AssetDeclaration>> {
  if (value === undefined) return {}
  const declared = Object.entries(record('defineGame', 'assets', value))
  return Object.fromEntries(declared.map(([name, asset]) => [name, checkAsset(name, asset)]))
}

function checkAsset(name: string, value: unknown): AssetDeclaration {
  const call = `asset ${show(name)}`
  // The sheets that a map adds have a colon in their names.
  if (name === '' || name.includes(':')) throw new EvenstepError(`${call}: a name may not be empty or hold a colon.`)
  if (typeof value === 'string') refuse(call, 'it', `its kind, as in { image: ${show(value)} }`, value)
  const asset = record(call, 'it', value)
  const kinds = KINDS.filter((kind) => asset[kind] !== undefined)
  if (kinds.length !== 1) {
    const [first] = Object.keys(asset)
    const hint = kinds.length === 0 && first ? ` ${suggest(first, KINDS)}` : ''
    throw new EvenstepError(`${call}: needs just one of ${either(KINDS)}, got ${show(value)}.${hint}`)
  }
  const [kind] = kinds
  options(call, '', asset, [kind, ...OPTIONS_BY_KIND[kind]])
  const checked: Record<string, unknown> = { [kind]: resolvePath(call, '', text(call, kind, asset[kind])) }
  if (asset.frameSize !== undefined)
    checked.frameSize = positivePair(call, 'frameSize', asset.frameSize).map((side) =>
      whole(call, 'frameSize', side, 1),
    )
  if (asset.tiles !== undefined) {
    if (asset.frameSize === undefined) throw new EvenstepError(`${call}: tiles needs a frameSize too.`)
    checked.tiles = record(call, 'tiles', asset.tiles)
  }
  if (asset.intGrid !== undefined) checked.intGrid = record(call, 'intGrid', asset.intGrid)
  if (asset.stream !== undefined) checked.stream = flag(call, 'stream', asset.stream)
  for (const gap of ['margin', 'spacing']) {
    if (asset[gap] === undefined) continue
    if (asset.frameSize === undefined) throw new EvenstepError(`${call}: ${gap} needs a frameSize too.`)
    checked[gap] = whole(call, gap, asset[gap])
  }
  if (asset.animations !== undefined) {
    const animations = Object.entries(record(call, 'animations', asset.animations))
    checked.animations = Object.fromEntries(
      animations.map(([key, animation]) => [key, checkAnimation(call, `animations.${key}`, animation)]),
    )
  }
  return checked as AssetDeclaration
}

function checkAnimation(call: string, field: string, value: unknown): AnimationDeclaration {
  options(call, field, value, ['frames', 'rate', 'loop'])
  const { frames, rate, loop } = value as Record<string, unknown>
  const listed = list(call, `${field}.frames`, frames)
  if (listed.length === 0) refuse(call, `${field}.frames`, 'at least one frame', frames)
  return {
    frames: Array.from(listed, (frame) => (typeof frame === 'string' ? frame : whole(call, `${field}.frames`, frame))),
    rate: rate === undefined ? undefined : positive(call, `${field}.rate`, rate),
    loop: loop === undefined ? undefined : flag(call, `${field}.loop`, loop),
  }
}
