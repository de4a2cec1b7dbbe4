import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { exitOnSignals } from '../launch/signals.ts'
import { explainDiskFault, renameWithRetries } from '../storage/disk.ts'

/** Where releases go. Each is made in a folder within and then moved, so that none is ever left half made. */
export interface ReleaseFolder {
  readonly workshop: string
  /** Moves these out of the workshop, in place of earlier ones of the same names. Returns where they now are. */
  deliver(paths: readonly string[]): Promise<string[]>
}

/** Unless `out` names it, it is release/ in the project, or in the current folder for a game that has none. */
export function openReleaseFolder(game: GameLocation, out: string | undefined): ReleaseFolder {
  const folder = resolve(out ?? join(game.project ?? '.', 'release'))
  let workshop: string
  let isNew: boolean
  try {
    isNew = mkdirSync(folder, { recursive: true }) !== undefined
    workshop = mkdtempSync(join(folder, '.unfinished-'))
  } catch (error) {
    throw new EvenstepError(`Could not write to ${folder}: ${explainDiskFault(error, folder)}`)
  }
  const clear = (): void => {
    rmSync(workshop, { recursive: true, force: true, maxRetries: 3 })
    if (isNew && readdirSync(folder).length === 0) rmSync(folder, { recursive: true })
  }
  exitOnSignals()
  process.on('exit', clear)
  return {
    workshop,
    async deliver(paths) {
      const places = paths.map((path) => join(folder, relative(workshop, path)))
      for (const [index, place] of places.entries()) {
        await rm(place, { recursive: true, force: true })
        await mkdir(dirname(place), { recursive: true })
        await renameWithRetries(paths[index], place)
      }
      process.off('exit', clear)
      clear()
      return places
    },
  }
}
