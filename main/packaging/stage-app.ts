import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buildShell, hostModulesOf, manifestPartOf, writeManifest } from '../bundle/build-shell.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { type AppFacts, appFactsOf } from './app-facts.ts'
import { licencesOf } from './licences.ts'
import { buildReleasePage } from './release-page.ts'

/** Writes all that goes into a package's app.asar, and any host module, which goes beside that. `licences` is the text that must go with it. */
export async function stageReleaseApp(
  folder: string,
  game: GameLocation,
): Promise<{ facts: AppFacts; licences: string }> {
  const staged = await buildReleasePage(join(folder, 'page'), game, 'electron', folder)
  const { settings, listed, sources } = staged
  const facts = appFactsOf(game, settings.title, Object.keys(settings.languages))
  const { name, version, title, description, author, dataFolder } = facts
  const own = { title, dataFolder, games: [listed.id], hostModules: hostModulesOf([staged]), icon: 'icon.png' }
  const manifest = { ...manifestPartOf(settings), ...own }
  const shellSources = await buildShell(folder, manifest)
  await copyFile(facts.icon, join(folder, 'icon.png'))
  await writeManifest(
    folder,
    manifest,
    // With desktopName, Linux shows the window under the icon and name that the deb installs.
    { name, version, description, author: author ?? { name: title }, desktopName: `${name}.desktop` },
  )
  return { facts, licences: await licencesOf([...sources, ...shellSources]) }
}
