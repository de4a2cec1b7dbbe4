import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { GameLocation } from '../games/locate-game.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { renameWithRetries } from '../storage/disk.ts'
import type { AppFacts } from './app-facts.ts'
import { openToAll, writeTarGz, writeZip } from './archives.ts'
import { builderConfig, stemOf } from './builder-config.ts'
import { writeDeb } from './deb.ts'
import { LICENCES_FILE } from './licences.ts'
import { openReleaseFolder } from './release-folder.ts'
import { runBuilder } from './run-builder.ts'
import { type Shares, sharesOf } from './sizes.ts'
import { stageReleaseApp } from './stage-app.ts'
import { steamIdsOf, writeDepot } from './steam-depot.ts'
import type { Order } from './targets.ts'

export interface Packaged {
  readonly facts: AppFacts
  /** The app's folder, and then a file for each other target. */
  readonly made: readonly string[]
  readonly shares: Shares
}

/** Makes a standalone app of one game. `onStep` is told each step as it starts. */
export async function packageGame(
  game: GameLocation,
  order: Order & { readonly out?: string },
  onStep: (step: string) => void,
): Promise<Packaged> {
  const steam = order.targets.includes('steam') && steamIdsOf(game, order.system)
  const scratch = scratchFolder()
  onStep('Building the game')
  const { facts, licences } = await stageReleaseApp(scratch.path, game)
  const shares = await sharesOf(scratch.path)

  onStep(`Wrapping it in Electron for ${order.system} ${order.arch}`)
  const release = openReleaseFolder(game, order.out)
  await writeFile(join(release.workshop, LICENCES_FILE), licences)
  const config = builderConfig(facts, order, release.workshop)
  const built = await runBuilder(scratch.path, config, order, (step) => onStep(`electron-builder: ${step}`))
  const stem = stemOf(facts, order)
  const folder = join(release.workshop, stem)
  await renameWithRetries(built.folder, folder)
  scratch.remove()
  if (order.system === 'linux') await openToAll(folder)
  const depot = steam ? await writeDepot(join(release.workshop, 'steam'), folder, order.system, steam, facts) : []
  if (order.system !== 'linux')
    return { facts, shares, made: await release.deliver([folder, ...built.files, ...depot]) }

  const targets = order.targets.filter((target) => target !== 'dir' && target !== 'steam')
  if (targets.length > 0) onStep(`Packing the ${targets.join(' and the ')}`)
  const files = await Promise.all(
    targets.map(async (target) => {
      const file = `${folder}.${target}`
      if (target === 'deb') await writeDeb(file, folder, facts, order.arch)
      else await (target === 'zip' ? writeZip(file, folder, stem) : writeTarGz(file, folder))
      return file
    }),
  )
  return { facts, shares, made: await release.deliver([folder, ...files, ...depot]) }
}
