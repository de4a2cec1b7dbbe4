// A page is built, and never served from source, also under `evenstep dev`. So it runs as it will when shipped, under
// the same policy, and from a path with a `#` in it, which Vite's development server cannot read.
import { join } from 'node:path'
import { type Listing, PACK_URL } from '../../renderer/sim/hosting/listing.ts'
import { checkOrigins } from '../games/check-desktop.ts'
import { allowOrigins, FOR_VIEWS, POLICY_FILE, policyOf } from '../serving/policy.ts'
import { buildRuntime, type HostName } from './build-runtime.ts'
import { replaceFile } from './replace-file.ts'
import type { StagedGame } from './stage-game.ts'
import { unusedFeatures } from './unused-features.ts'
import { unusedParts } from './unused-parts.ts'

/** Past this, the time goes on moving bytes and not on the requests. */
const MAX_PACK_BYTES = 8 * 2 ** 20

export interface PageOptions {
  readonly host: HostName
  /** With the launcher, the inspector and hot reload. Without them the page plays its first game. */
  readonly development: boolean
  /** Unless given, the first game's. */
  readonly title?: string
}

/** Completes a page around games that `stageGame` has put in its folder. It works from any sub-path. Returns our sources. */
export async function buildPage(folder: string, games: readonly StagedGame[], options: PageOptions): Promise<string[]> {
  const { host, development, title = games[0].settings.title } = options
  const settings = games.map((game) => game.settings)
  const without = development ? [] : [...unusedParts(settings, host === 'web'), ...unusedFeatures(games)]
  const { sources, modules } = await buildRuntime(folder, { host, development, without })
  // A release uses all that it holds. Found one by one, each module would wait for the one before.
  const preloads = development ? [] : [...modules, games[0].listed.module, games[0].listed.views ?? []].flat()
  const policy = policyOf(
    ...games.map(({ settings }) => allowOrigins(checkOrigins(settings))),
    games.some(({ listed }) => listed.views) ? FOR_VIEWS : {},
  )
  if (policy !== policyOf()) await replaceFile(join(folder, POLICY_FILE), policy)
  const packed = host === 'electron' && !development ? packedOf(games[0].files) : undefined
  const fetched = development ? [] : ['games.json', `${games[0].listed.module}.map`, ...(packed ? [PACK_URL] : [])]
  const links = [
    ...fetched.map((url) => `<link rel="preload" as="fetch" crossorigin href="${url}">`),
    ...preloads.map((url) => `<link rel="modulepreload" href="${url}">`),
  ]
  await replaceFile(join(folder, 'index.html'), htmlOf(title, policy, links))
  await writeListing(folder, { games: games.map(({ listed }) => listed), packed })
  return sources
}

export function writeListing(folder: string, listing: Listing): Promise<void> {
  return replaceFile(join(folder, 'games.json'), JSON.stringify(listing))
}

/** The smallest files, as far as they fit. Undefined if there are none. */
function packedOf(files: ReadonlyMap<string, Uint8Array>): Listing['packed'] {
  const sizes = Array.from(files, ([path, { length }]) => [path, length] as const).sort((a, b) => a[1] - b[1])
  let room = MAX_PACK_BYTES
  const packed = sizes.filter(([, length]) => {
    room -= length
    return room >= 0
  })
  return packed.length > 0 ? packed : undefined
}

function htmlOf(title: string, policy: string, links: readonly string[]): string {
  // The policy is here as well as in our servers' headers, as a web build is served by others.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<script type="module" src="page.js"></script>
${links.join('\n')}
</head>
<body></body>
</html>
`
}
