import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'rolldown'
import { ownFile } from '../installation.ts'

const BUILDS = ['deluxe', 'compat']

/**
 * In Node, the 'box2d' engine reads its WebAssembly from node_modules. A bundle that holds the engine gets both builds as
 * files of its own, and fetches the one that it needs.
 */
export function box2dBinaries(): Plugin {
  const reader = ownFile('physics-adapters/box2d/wasm/binary.ts')
  return {
    name: 'evenstep:box2d-binaries',
    load: {
      filter: { id: /binary\.[jt]s$/ },
      async handler(id) {
        if (id !== reader) return undefined
        const urls: string[] = []
        for (const build of BUILDS) {
          const file = fileURLToPath(new URL(`${build}/Box2D.${build}.wasm`, import.meta.resolve('box2d3-wasm')))
          const source = await readFile(file)
          const asset = this.emitFile({
            type: 'asset',
            fileName: `engines/box2d-${build}.wasm`,
            originalFileName: file,
            source,
          })
          urls.push(`${build}: import.meta.ROLLUP_FILE_URL_${asset}`)
        }
        return `
          export async function readBinary(build) {
            const url = { ${urls.join(', ')} }[build]
            const response = await fetch(url)
            if (!response.ok) throw new Error('Could not load ' + url + ': the server answered ' + response.status + '.')
            return new Uint8Array(await response.arrayBuffer())
          }`
      },
    },
  }
}
