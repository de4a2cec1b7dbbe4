import { writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { show, suggest } from '../../renderer/sim/errors/wording.ts'
import { ownFile } from '../installation.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { bundleGame } from './bundle-game.ts'

/** Runs a game's module in this process, bundled as a page gets it, and returns its default export, unchecked. */
export async function loadGame(file: string, onRead?: (file: string) => void): Promise<unknown> {
  const scratch = scratchFolder()
  try {
    const bundle = join(scratch.path, 'game.mjs')
    await writeGameModule(file, bundle, pathToFileURL(ownFile('renderer/index.ts')).href, onRead)
    const module = await import(pathToFileURL(bundle).href).catch((error: unknown) => explainImport(error, file))
    if (module.default !== undefined) return module.default
    throw new EvenstepError(`${file} exports no game. End it with: export default defineGame({ … })`)
  } finally {
    scratch.remove()
  }
}

async function explainImport(error: unknown, file: string): Promise<never> {
  const missing = /does not provide an export named '(.*)'/.exec(messageOf(error))?.[1]
  if (missing !== undefined) {
    const known = Object.keys(await import('../../renderer/index.ts'))
    throw new EvenstepError(
      `${file}: 'evenstep' exports no ${show(missing)}. ${suggest(missing, known)} A type needs 'import type'.`,
    )
  }
  if (error instanceof ReferenceError && /^(window|document|localStorage) /.test(error.message)) {
    error.message += ". A game's module is also loaded where there is no page. Use the page only in draw."
  }
  throw error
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
