// Where the running copy of Evenstep lies. A checkout runs its TypeScript, and an installed package runs dist/.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const thisFile = fileURLToPath(import.meta.url)
const codeRoot = dirname(dirname(thisFile))

export const isCheckout: boolean = thisFile.endsWith('.ts')

/** The folder that holds Evenstep's package.json and its samples. */
export const packageRoot: string = isCheckout ? codeRoot : dirname(codeRoot)

/** One of our modules or folders of code, by its path in the checkout, such as 'renderer/index.ts'. */
export function ownFile(path: string): string {
  return join(codeRoot, isCheckout ? path : path.replace(/\.ts$/, '.js'))
}

export function ownVersion(): string {
  return JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version
}
