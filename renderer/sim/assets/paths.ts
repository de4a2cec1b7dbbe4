import { EvenstepError } from '../errors/evenstep-error.ts'
import { show } from '../errors/wording.ts'

/** In place of a file's name, this asks a reader for the names of the folder's files, one a line. */
export const LISTING = '*'

/**
 * The path from the game's folder of a file that `referrer` names, which is itself such a path, or '' for the game.
 * `place` starts the error for a path that leads out of the folder, where no package could hold the file.
 */
export function resolvePath(place: string, referrer: string, path: string): string {
  const resolved = joinPath(referrer, path)
  if (resolved === '') throw new EvenstepError(`${place}: needs the path of a file, got ${show(path)}.`)
  if (isAbsolute(resolved) || resolved.split('/')[0] === '..')
    throw new EvenstepError(
      `${place}: ${show(path)} is outside the game's folder. Move the file in, and name it by a relative path.`,
    )
  return resolved
}

/** Like `resolvePath`, but for a file that is only named and never read. */
export function joinPath(referrer: string, path: string): string {
  const forward = path.replaceAll('\\', '/')
  if (isAbsolute(forward)) return forward
  const steps = referrer.split('/').slice(0, -1)
  for (const step of forward.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop()
    else if (step !== '.' && step !== '') steps.push(step)
  }
  return steps.join('/')
}

export function isAbsolute(path: string): boolean {
  return /^(\/|[a-z][a-z0-9+.-]*:)/i.test(path)
}
