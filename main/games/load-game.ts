import { writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { bundleGame } from '../bundle/bundle-game.ts'
import { ownFile } from '../installation.ts'
import { scratchFolder } from '../scratch-folder.ts'

/** Runs a game's module in this process, bundled as a page gets it, and returns its default export, unchecked. */
export async function loadGame(file: string, onRead?: (file: string) => void): Promise<unknown> {
  const scratch = scratchFolder()
  try {
    const bundle = join(scratch.path, 'game.mjs')
    await writeGameModule(file, bundle, pathToFileURL(ownFile('renderer/index.ts')).href, onRead)
    const module = await import(pathToFileURL(bundle).href)
    if (module.default !== undefined) return module.default
    throw new EvenstepError(`${file} exports no game. End it with: export default defineGame({ … })`)
  } finally {
    scratch.remove()
  }
}

/** Writes a game as one module whose stacks name its own files. `evenstep` is the URL that it imports Evenstep from. */
export async function writeGameModule(
  file: string,
  bundle: string,
  evenstep: string,
  onRead?: (file: string) => void,
): Promise<void> {
  const { code, map } = await bundleGame(file, { evenstep, onRead })
  const sources = map.sources.map((source) => pathToFileURL(resolve(dirname(file), source)).href)
  const encodedMap = Buffer.from(JSON.stringify({ ...map, sources })).toString('base64')
  await writeFile(bundle, `${code}\n//# sourceMappingURL=data:application/json;base64,${encodedMap}`)
}
