// `npm test [-- FILTER …]`: sets up whatever is missing, and then is `vitest run`.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { installPackages } from './install-packages.js'

installPackages()
await import('./allow-typescript.js')
const { setUpForSoak, setUpForTests } = await import('./set-up/index.ts')
await setUpForTests()
if (process.argv.slice(2).join(' ').includes('--mode soak')) setUpForSoak()
const vitest = fileURLToPath(new URL('../node_modules/vitest/vitest.mjs', import.meta.url))
const { status } = spawnSync(process.execPath, [vitest, 'run', ...process.argv.slice(2)], { stdio: 'inherit' })
process.exit(status ?? 1)
