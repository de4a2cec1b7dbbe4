import { rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { locateGame } from '../games/locate-game.ts'
import { appFactsOf } from '../packaging/app-facts.ts'
import { writeZip } from '../packaging/archives.ts'
import { LICENCES_FILE, licencesOf } from '../packaging/licences.ts'
import { openReleaseFolder } from '../packaging/release-folder.ts'
import { buildReleasePage } from '../packaging/release-page.ts'
import { sharesOf } from '../packaging/sizes.ts'
import { printMade } from './made.ts'

export async function build(name: string | undefined, { out }: { readonly out?: string }): Promise<void> {
  const game = locateGame(name)
  const release = openReleaseFolder(game, out)
  const page = join(release.workshop, 'page')
  const { settings, sources } = await buildReleasePage(page, game, 'web')
  const facts = appFactsOf(game, settings.title)
  await writeFile(join(page, LICENCES_FILE), await licencesOf(sources))
  const folder = join(release.workshop, `${facts.name}-${facts.version}-web`)
  await rename(page, folder)
  // Game sites want index.html at the top of the archive.
  await writeZip(`${folder}.zip`, folder)
  const made = await release.deliver([folder, `${folder}.zip`])
  console.log(`Built ${facts.title} ${facts.version} for the web:`)
  await printMade(made, await sharesOf(made[0]))
}
