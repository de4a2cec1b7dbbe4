import { mkdir, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { GameLocation } from '../games/locate-game.ts'
import type { AppFacts } from './app-facts.ts'
import { openToAll, writeTarGz, writeZip } from './archives.ts'
import { builderConfig, stemOf } from './builder-config.ts'
import { callHook, withHooksLoaded } from './builder-hooks.ts'
import { writeDeb } from './deb.ts'
import { LICENCES_FILE } from './licences.ts'
import { neutralFolder } from './neutral-folder.ts'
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
  const scratch = neutralFolder()
  const [app, output] = [join(scratch.path, 'app'), join(scratch.path, 'output')]
  await Promise.all([mkdir(app), mkdir(output)])
  onStep('Building the game')
  const { facts, licences } = await stageReleaseApp(app, game)
  const shares = await sharesOf(app)
  const own = await withHooksLoaded(facts)

  onStep(`Wrapping it in Electron for ${order.system} ${order.arch}`)
  const release = openReleaseFolder(game, order.out)
  await writeFile(join(output, LICENCES_FILE), licences)
  const config = builderConfig({ ...facts, build: { ...own } }, order, output)
  const built = await runBuilder(app, config, order, (step) => onStep(`electron-builder: ${step}`))
  const folder = await release.take(built.folder, stemOf(facts, order))
  const files = await Promise.all(built.files.map((file) => release.take(file, basename(file))))
  scratch.remove()
  if (order.system === 'linux') files.push(...(await packForLinux(folder, facts, order, onStep)))
  const depot = steam ? await writeDepot(join(release.workshop, 'steam'), folder, order.system, steam, facts) : []
  const made = await release.deliver([folder, ...files, ...depot])

  // Called only now, so that it sees the files that we pack too, and what it writes beside them stays.
  const artifactPaths = made.slice(1, 1 + files.length)
  await callHook(own.afterAllArtifactBuild, { ...built.result, outDir: release.path, artifactPaths })
  return { facts, shares, made }
}

async function packForLinux(
  folder: string,
  facts: AppFacts,
  order: Order,
  onStep: (step: string) => void,
): Promise<string[]> {
  await openToAll(folder)
  const targets = order.targets.filter((target) => target !== 'dir' && target !== 'steam')
  if (targets.length > 0) onStep(`Packing the ${targets.join(' and the ')}`)
  return Promise.all(
    targets.map(async (target) => {
      const file = `${folder}.${target}`
      if (target === 'deb') await writeDeb(file, folder, facts, order.arch)
      else await (target === 'zip' ? writeZip(file, folder, basename(folder)) : writeTarGz(file, folder))
      return file
    }),
  )
}
