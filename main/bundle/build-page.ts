// A page is built, and never served from source, also under `evenstep dev`. So it runs as it will when shipped, under
// the same policy, and from a path with a `#` in it, which Vite's development server cannot read.
import { join } from 'node:path'
import type { Listing } from '../../renderer/sim/hosting/listing.ts'
import { checkOrigins } from '../games/check-desktop.ts'
import { allowOrigins, POLICY_FILE, policyOf } from '../serving/policy.ts'
import { buildRuntime, type HostName } from './build-runtime.ts'
import { replaceFile, type StagedGame } from './stage-game.ts'
import { unusedParts } from './unused-parts.ts'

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
  const without = development ? [] : unusedParts(games.map(({ settings }) => settings))
  const { sources, modules } = await buildRuntime(folder, { host, development, without })
  // A release uses all that it holds. Found one by one, each module would wait for the one before.
  const preloads = development ? [] : [...modules, games[0].listed.module]
  const policy = policyOf(...games.map(({ settings }) => allowOrigins(checkOrigins(settings))))
  if (policy !== policyOf()) await replaceFile(join(folder, POLICY_FILE), policy)
  await replaceFile(join(folder, 'index.html'), htmlOf(title, policy, preloads))
  await writeListing(folder, { games: games.map(({ listed }) => listed) })
  return sources
}

export function writeListing(folder: string, listing: Listing): Promise<void> {
  return replaceFile(join(folder, 'games.json'), JSON.stringify(listing))
}

function htmlOf(title: string, policy: string, preloads: readonly string[]): string {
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
${preloads.map((url) => `<link rel="modulepreload" href="${url}">`).join('\n')}
</head>
<body></body>
</html>
`
}
