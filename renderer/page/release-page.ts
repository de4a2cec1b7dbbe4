import { startPlayer } from '../play/start-player.ts'
import type { Host } from '../sim/hosting/host.ts'
import { type Listing, PACK_URL } from '../sim/hosting/listing.ts'
import { fillPage } from './fill-page.ts'
import { gameImporter } from './import-game.ts'
import { fetchFile, fetchListing, sourceOf } from './listing.ts'

/** The page that players get: one game, and nothing to choose. */
export function openPage(host: Host): Promise<void> {
  return fillPage(host, async (element) => {
    const { games, packed } = await fetchListing()
    const source = { ...sourceOf(games[0], gameImporter()), prefetched: packed && fetchPack(packed) }
    await startPlayer({ source, host, element })
  })
}

/** Empty if the pack cannot be read. Each file is then fetched by itself, and a missing one is named. */
async function fetchPack(packed: NonNullable<Listing['packed']>): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>()
  const pack = await fetchFile(PACK_URL)
    .then((response) => response.arrayBuffer())
    .catch(() => undefined)
  let start = 0
  for (const [path, length] of packed) {
    // Copied, as a file's buffer may be handed to a decoder that takes it over.
    if (pack) files.set(path, new Uint8Array(pack.slice(start, start + length)))
    start += length
  }
  return pack?.byteLength === start ? files : new Map()
}
