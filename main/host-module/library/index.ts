// `evenstep/host`: for a game's host module, which runs outside the page.
export type { HostAssets } from '../../../renderer/sim/api/host.ts'
export { type Folders, folders } from './folders.ts'
export { readAssets } from './read-assets.ts'
