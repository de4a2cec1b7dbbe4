import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Plugin } from 'rolldown'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import type { ViewSettings } from '../../renderer/sim/settings/check-views.ts'
import { bundleModule, type GameBundle, type GameBundleOptions } from './bundle-game.ts'
import { viewStyles } from './view-styles.ts'

const ENTRY = '\0evenstep:views'
const IMAGE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.avif', '.svg']
const STYLE_SHEET = /\.css$/

/**
 * Joins a game's views and all that they import into one module, a `ViewBundle`. It is apart from the game's own, and
 * only a page ever loads it. Nothing of it is run here.
 */
export async function bundleViews(
  gameFile: string,
  views: readonly ViewSettings[],
  options: GameBundleOptions,
): Promise<GameBundle> {
  const onRead = options.onRead ?? (() => {})
  const imports = views.map(({ name, module }, index) => {
    const file = join(dirname(gameFile), module)
    onRead(file)
    if (!existsSync(file))
      throw new EvenstepError(`views.${name}: '${module}' is missing. Give its path from the game's folder.`)
    return `import * as view${index} from ${JSON.stringify(file)}`
  })
  const byName = views.map(({ name }, index) => `[${JSON.stringify(name)}]: view${index}`)
  let sheets: string[] = []
  const plugin: Plugin = {
    name: 'evenstep:views',
    resolveId: { filter: { id: new RegExp(`^${ENTRY}$`) }, handler: () => ENTRY },
    load(id) {
      if (id === ENTRY) return `${imports.join('\n')}\nexport default { ${byName.join()} }`
      return STYLE_SHEET.test(id) ? { code: '', moduleType: 'js', moduleSideEffects: 'no-treeshake' } : undefined
    },
    renderChunk(_code, { moduleIds }) {
      sheets = moduleIds.filter((id) => STYLE_SHEET.test(id))
    },
  }
  const moduleTypes = Object.fromEntries(IMAGE_EXTENSIONS.map((extension) => [extension, 'dataurl' as const]))
  // It says whose JSX this is. The bundler does not find it by itself in a path with a `#`.
  const ownConfig = join(dirname(gameFile), 'tsconfig.json')
  const tsconfig = existsSync(ownConfig) ? ownConfig : true
  onRead(ownConfig)
  const { code, map } = await bundleModule(
    { input: ENTRY, cwd: dirname(gameFile), moduleTypes, tsconfig, plugins: plugin },
    options,
  )
  const styles = await Promise.all(sheets.map((sheet) => viewStyles(sheet, onRead)))
  return {
    code: `${code}\nconst evenstepStyles = ${JSON.stringify(styles.join('\n'))}; export { evenstepStyles as styles }`,
    map,
  }
}
