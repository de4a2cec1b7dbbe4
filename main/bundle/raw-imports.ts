import { readFile } from 'node:fs/promises'
import type { Plugin } from 'rolldown'
import { decodeText } from '../../renderer/sim/assets/asset-files.ts'

const RAW = /\?raw$/

/** Makes `import text from './file?raw'` give the file's text, decoded as a text asset is. */
export function rawImports(onRead?: (file: string) => void): Plugin {
  return {
    name: 'evenstep:raw-imports',
    resolveId: {
      filter: { id: RAW },
      async handler(id, importer) {
        const resolved = await this.resolve(id.replace(RAW, ''), importer)
        return resolved && `${resolved.id}?raw`
      },
    },
    load: {
      filter: { id: RAW },
      async handler(id) {
        const file = id.replace(RAW, '')
        onRead?.(file)
        return { code: `export default ${JSON.stringify(decodeText(file, await readFile(file)))}`, moduleType: 'js' }
      },
    },
  }
}
