import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buildShell, manifestPartOf, writeManifest } from '../bundle/build-shell.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { type AppFacts, appFactsOf } from './app-facts.ts'
import { licencesOf } from './licences.ts'
import { buildReleasePage } from './release-page.ts'

/** Writes all that goes into a package's app.asar. `licences` is the text that must go with it. */
export async function stageReleaseApp(
  folder: string,
  game: GameLocation,
): Promise<{ facts: AppFacts; licences: string }> {
  const { settings, listed, sources } = await buildReleasePage(join(folder, 'page'), game, 'electron')
  const facts = appFactsOf(game, settings.title)
  const { name, version, title, description, author, dataFolder } = facts
  const shellSources = await buildShell(folder, false)
  await copyFile(facts.icon, join(folder, 'icon.png'))
  await writeManifest(
    folder,
    { ...manifestPartOf(settings), title, dataFolder, games: [listed.id], icon: 'icon.png' },
    // With desktopName, Linux shows the window under the icon and name that the deb installs.
    { name, version, description, author: author ?? { name: title }, desktopName: `${name}.desktop` },
  )
  return { facts, licences: await licencesOf([...sources, ...shellSources]) }
}
