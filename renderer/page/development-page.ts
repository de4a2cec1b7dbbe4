import type { GameSource, PlayerOptions } from '../play/player.ts'
import { startPlayer } from '../play/start-player.ts'
import type { Host } from '../sim/hosting/host.ts'
import type { ListedGame, Opening } from '../sim/hosting/listing.ts'
import { stagedPath } from '../sim/hosting/staged-path.ts'
import { fillPage } from './fill-page.ts'
import { startHotReload } from './hot-reload.ts'
import { gameImporter, type ImportGame } from './import-game.ts'
import { fetchFile, fetchListing, sourceOf } from './listing.ts'
import { postResult, takeShot, tryOut } from './tasks.ts'

/** The page that the command opens. Its query says what to show, as `Opening` describes. */
export function openPage(host: Host): Promise<void> {
  return fillPage(host, async (element) => {
    const opening: Opening = Object.fromEntries(new URLSearchParams(location.search))
    const { view, physics, painter } = opening
    const importGame = gameImporter()
    const { games, revision } = await fetchListing()
    const sources = games.map((game) => ({ cover: '', ...game, ...gameOrMapSource(game, importGame, revision) }))
    // For the console of the developer tools, and for tests.
    const exposed = { host, sources, startPlayer }
    Object.assign(globalThis, { evenstep: exposed })

    if (view === 'launcher') {
      const { openLauncher } = await import('../devtools/launcher/open-launcher.ts')
      return openLauncher({ element, host, games: sources, physics })
    }
    const source = sources.find(({ id }) => id === opening.game) ?? sources[0]
    const seed = opening.seed === undefined ? undefined : Number(opening.seed)
    if (view === 'compare') {
      const { openCompare } = await import('../devtools/compare/open-compare.ts')
      await openCompare({ element, host, source, engines: opening.engines?.split(','), seed })
      return
    }
    const replay = opening.replay === undefined ? undefined : await bytesOf(opening.replay)
    const options: PlayerOptions = { source, host, element, physics, seed, painter, replay }
    if (view === 'shot') return postResult(takeShot(options, Number(opening.ticks)))
    if (view === 'trial') return postResult(tryOut(options))

    const starting = startPlayer({ ...options, development: true, pauseOnBlur: view !== 'dev' && !replay })
    if (view === 'dev') startHotReload(element, starting, importGame, revision)
    const [player, { attachInspector }] = await Promise.all([
      starting,
      import('../devtools/inspector/attach-inspector.ts'),
    ])
    attachInspector(player, element)
    Object.assign(exposed, { player })
  })
}

function gameOrMapSource(game: ListedGame, importGame: ImportGame, revision: number | undefined): GameSource {
  const { id, folder, map } = game
  if (!map) return sourceOf(game, importGame, revision)
  const read = (path: string): Promise<Uint8Array> => bytesOf(folder + stagedPath(path))
  const load = async (): Promise<{ default: unknown }> => {
    const { mapViewer } = await import('../sim/systems/tiles/map-viewer.ts')
    return { default: await mapViewer(map.path, read, map.mode) }
  }
  return { id, folder, load }
}

async function bytesOf(url: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchFile(url)).arrayBuffer())
}
