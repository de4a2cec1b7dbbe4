import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { locateGame } from '../games/locate-game.ts'
import { appFactsOf } from '../packaging/app-facts.ts'
import { writeZip } from '../packaging/archives.ts'
import { LICENCES_FILE, licencesOf } from '../packaging/licences.ts'
import { openReleaseFolder } from '../packaging/release-folder.ts'
import { buildReleasePage } from '../packaging/release-page.ts'
import { sharesOf } from '../packaging/sizes.ts'
import { printMade } from './made.ts'

const OGG_FILE = /\.(ogg|oga|opus)$/i

export async function build(name: string | undefined, { out }: { readonly out?: string }): Promise<void> {
  const game = locateGame(name)
  const release = openReleaseFolder(game, out)
  const page = join(release.workshop, 'page')
  const { settings, sources } = await buildReleasePage(page, game, 'web')
  const facts = appFactsOf(game, settings.title)
  await writeFile(join(page, LICENCES_FILE), await licencesOf(sources))
  const folder = await release.take(page, `${facts.name}-${facts.version}-web`)
  // Game sites want index.html at the top of the archive.
  await writeZip(`${folder}.zip`, folder)
  const made = await release.deliver([folder, `${folder}.zip`])
  console.log(`Built ${facts.title} ${facts.version} for the web:`)
  await printMade(made, await sharesOf(made[0]))
  const oggs = Object.entries(settings.assets).filter(([, asset]) => 'sound' in asset && OGG_FILE.test(asset.sound))
  if (oggs.length === 0) return
  const names = oggs.map(([name]) => `'${name}'`).join(', ')
  console.log(`Safari before 18.4 plays no Ogg, and so not ${names}. Every browser plays MP3, WAV and FLAC.`)
}
