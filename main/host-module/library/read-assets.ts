import { readdir, readFile, stat } from 'node:fs/promises'
import { basename, extname, join, resolve } from 'node:path'
import type { AssetDeclaration } from '../../../renderer/sim/api/assets.ts'
import type { HostAssets } from '../../../renderer/sim/api/host.ts'
import { MAX_HOST_ASSETS_MB } from '../../../renderer/sim/hosting/services.ts'

const KINDS = Object.entries({
  image: /\.(png|jpe?g|webp|gif)$/i,
  map: /\.(tm[xj]|world|ldtk)$/i,
  sound: /\.(ogg|mp3|wav|flac)$/i,
  font: /\.(ttf|otf|woff2?)$/i,
  json: /\.json$/i,
  text: /\.txt$/i,
})
/** Tilesets, templates and LDtk's levels, which only a map refers to. */
const PART_OF_MAP = /\.(tsx|tsj|tx|tj|ldtkl)$/i
/** As text, bytes take a third more room. */
const MAX_BYTES = MAX_HOST_ASSETS_MB * 0.7 * 2 ** 20

/**
 * Reads the pictures, Tiled maps, sounds, fonts, JSON and text under a folder, for `host.assets` to return. Each is
 * named by the folder's name and its path there, without its ending: 'mods/caves/bat'. A missing folder has none.
 */
export async function readAssets(folder: string): Promise<HostAssets> {
  const assets: Record<string, AssetDeclaration> = {}
  const files: Record<string, Uint8Array> = {}
  let bytes = 0

  // Links are followed, as mod managers install by them. `above` holds the folders on the way, to stop at a loop.
  async function visit(place: string, path: string, above: readonly string[]): Promise<void> {
    const facts = await stat(place, { bigint: true }).catch(() => undefined)
    const identity = `${facts?.dev} ${facts?.ino}`
    if (facts?.isDirectory() && !above.includes(identity)) {
      for (const name of (await readdir(place).catch(() => [])).sort()) {
        // macOS leaves hidden twins of files in a zip, and spells accents in its own way.
        if (!name.startsWith('.')) await visit(join(place, name), `${path}/${name.normalize()}`, [...above, identity])
      }
    }
    const kind = KINDS.find(([, ending]) => ending.test(path))?.[0]
    if (!facts?.isFile() || !(kind || PART_OF_MAP.test(path))) return
    bytes += Number(facts.size)
    if (bytes > MAX_BYTES) {
      throw new Error(`${folder} holds more than ${Math.floor(MAX_BYTES / 2 ** 20)} MB of assets. Take some out.`)
    }
    // A file that cannot be read is left to the page, which skips its asset and says so.
    await readFile(place).then(
      (content) => Object.assign(files, { [path]: new Uint8Array(content) }),
      () => {},
    )
    const stem = path.slice(0, -extname(path).length)
    if (kind) assets[stem in assets ? path : stem] = { [kind]: path } as unknown as AssetDeclaration
  }

  await visit(folder, basename(resolve(folder)), [])
  return { assets, files }
}
