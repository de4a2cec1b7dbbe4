import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { cp, mkdir, rename } from 'node:fs/promises'
import { dirname, join, relative, resolve } from 'node:path'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { exitOnSignals } from '../launch/signals.ts'
import { explainDiskFault, retryWhileHeld } from '../storage/disk.ts'

/** A virus scanner may take this long over a new program. */
const SCAN_WAIT_MS = 60_000

/** Where releases go. Each is made in a folder within and then moved, so that none is ever left half made. */
export interface ReleaseFolder {
  readonly path: string
  readonly workshop: string
  /** Moves a file or folder, from any disk, into the workshop under this name. Returns where it now is. */
  take(path: string, name: string): Promise<string>
  /** Moves these out of the workshop, in place of earlier ones of the same names. Returns where they now are. */
  deliver(paths: readonly string[]): Promise<string[]>
}

/** Unless `out` names it, it is release/ in the project, or in the current folder for a game that has none. */
export function openReleaseFolder(game: GameLocation, out: string | undefined): ReleaseFolder {
  const folder = resolve(out ?? join(game.project ?? '.', 'release'))
  const cannotWrite = (error: unknown): EvenstepError =>
    new EvenstepError(`Could not write to ${folder}: ${explainDiskFault(error, folder)}`)
  let workshop: string
  let isNew: boolean
  try {
    isNew = mkdirSync(folder, { recursive: true }) !== undefined
    workshop = mkdtempSync(join(folder, '.unfinished-'))
  } catch (error) {
    throw cannotWrite(error)
  }
  const clear = (): void => {
    try {
      rmSync(workshop, { recursive: true, force: true, maxRetries: 3 })
      if (isNew && readdirSync(folder).length === 0) rmSync(folder, { recursive: true })
    } catch {
      console.error(`${workshop} is in use, and could not be removed. Nothing in it is needed.`)
    }
  }
  exitOnSignals()
  process.on('exit', clear)
  return {
    path: folder,
    workshop,
    async take(path, name) {
      const place = join(workshop, name)
      // A macOS bundle holds links, which must stay as they were signed.
      const copy = (): Promise<void> => cp(path, place, { recursive: true, verbatimSymlinks: true })
      // A rename fails between disks, and while a scanner holds the file.
      await rename(path, place)
        .catch(() => retryWhileHeld(copy, SCAN_WAIT_MS))
        .catch((error) => Promise.reject(cannotWrite(error)))
      return place
    },
    async deliver(paths) {
      // The workshop now holds finished work, which must outlast a failure or a Ctrl+C.
      process.off('exit', clear)
      const places = paths.map((path) => join(folder, relative(workshop, path)))
      for (const [index, place] of places.entries()) {
        await replace(place, paths[index]).catch((error) => {
          throw new EvenstepError(
            `Could not replace ${place}: ${messageOf(error)}. Close the game, or whatever else holds it. ` +
              `What was made and not yet moved is kept in ${workshop}.`,
          )
        })
      }
      clear()
      return places
    },
  }
}

/** The earlier one is only set aside, and comes back if the new one cannot take its place. */
async function replace(place: string, made: string): Promise<void> {
  const move = (from: string, to: string): Promise<void> => retryWhileHeld(() => rename(from, to), SCAN_WAIT_MS)
  const earlier = existsSync(place) && `${made}.earlier`
  await mkdir(dirname(place), { recursive: true })
  if (earlier) await move(place, earlier)
  try {
    await move(made, place)
  } catch (error) {
    if (earlier) await move(earlier, place)
    throw error
  }
}
