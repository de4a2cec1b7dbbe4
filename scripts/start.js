// `npm start [-- GAME …]`: sets up whatever is missing, and then is `evenstep play`.
import { installPackages } from './install-packages.js'

installPackages()
await import('./allow-typescript.js')
const { setUpForPlay } = await import('./set-up/index.ts')
await setUpForPlay()
process.argv.splice(2, 0, 'play')
await import('../main/cli/index.ts')
