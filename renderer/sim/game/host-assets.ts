// Assets that a host module supplies, as from a folder of mods. They are other people's files, so one that is broken
// is left out, and never stops the game.
import type { HostAssets } from '../api/host.ts'
import type { Assets } from '../assets/assets.ts'
import { checkAssets } from '../assets/check-assets.ts'
import { joinPath, LISTING } from '../assets/paths.ts'
import { record } from '../errors/check.ts'
import { EvenstepError, messageOf } from '../errors/evenstep-error.ts'
import { decodeHostData, encodeHostData } from '../systems/host/host-data.ts'
import { loadAssets } from './load-assets.ts'

const CALL = 'host.assets'

export interface HostAssetsOptions {
  warn(message: string): void
  /** A further check of one asset, by a page, which can decode it. */
  verify?(asset: Assets): Promise<void>
}

/** The game's own assets, with those of `text`: the module's reply, or the `fromHost.text` of an earlier result. */
export async function addHostAssets(own: Assets, text: string, { warn, verify }: HostAssetsOptions): Promise<Assets> {
  let supplied: HostAssets
  try {
    supplied = record(CALL, 'its reply', decodeHostData(text)) as unknown as HostAssets
    for (const field of ['assets', 'files'] as const) record(CALL, `its reply's ${field}`, supplied[field])
  } catch (error) {
    warn(messageOf(error))
    return own
  }
  const read = async (path: string): Promise<Uint8Array> => {
    const bytes = own.files.get(path) ?? supplied.files[path]
    if (bytes instanceof Uint8Array) return bytes
    if (path === joinPath(path, LISTING)) return listing(path, Object.keys(supplied.files))
    throw new EvenstepError(`'${path}' is missing.`)
  }
  const loaded = new Map<string, Assets>()
  const declarations = Object.entries(supplied.assets)
  const outcomes = await Promise.allSettled(
    declarations.map(async ([name, declaration]) => {
      const asset = await loadAssets(checkAssets({ [name]: declaration }), read)
      await verify?.(asset)
      return asset
    }),
  )
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === 'fulfilled') loaded.set(declarations[index][0], outcome.value)
    else warn(`'${declarations[index][0]}' is left out. ${messageOf(outcome.reason)}`)
  }

  const all = merged(own, loaded)
  const kept: HostAssets = {
    assets: Object.fromEntries(declarations.filter(([name]) => loaded.has(name))),
    files: Object.fromEntries([...all.files].filter(([path]) => !own.files.has(path))),
  }
  const keptText = encodeHostData(CALL, 'it', kept, Number.POSITIVE_INFINITY)
  // A checked declaration starts with its kind and path.
  const paths = Object.entries(checkAssets(kept.assets)).map(
    ([name, asset]) => [name, Object.values(asset)[0]] as const,
  )
  return { ...all, fromHost: { paths: new Map(paths as [string, string][]), text: keptText } }
}

/** The names of those paths that lie in the folder of `path`, as a reader gives them. */
function listing(path: string, paths: readonly string[]): Uint8Array {
  const start = path.length - LISTING.length
  const names = paths.filter((other) => joinPath(other, LISTING) === path).map((other) => other.slice(start))
  return new TextEncoder().encode(names.sort().join('\n'))
}

/** A later asset replaces an earlier one of the same name. Only the game's own can be streamed, as that needs a URL. */
function merged(own: Assets, further: ReadonlyMap<string, Assets>): Assets {
  const parts = [own, ...further.values()]
  const joined = <Value>(mapOf: (part: Assets) => ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map(parts.flatMap((part) => [...mapOf(part)]))
  return {
    sheets: joined((part) => part.sheets),
    maps: joined((part) => part.maps),
    sounds: joined((part) => part.sounds),
    fonts: joined((part) => part.fonts),
    bitmapFonts: joined((part) => part.bitmapFonts),
    data: joined((part) => part.data),
    files: joined((part) => part.files),
    streams: new Set([...own.streams].filter((name) => !further.has(name))),
  }
}
