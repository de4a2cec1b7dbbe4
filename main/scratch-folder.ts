import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface ScratchFolder {
  readonly path: string
  remove(): void
}

/** A new folder of this process's own, which goes when the process ends if it has not been removed before. */
export function scratchFolder(parent: string = tmpdir()): ScratchFolder {
  const path = realpathSync(mkdtempSync(join(parent, 'evenstep-')))
  const remove = (): void => {
    process.off('exit', remove)
    try {
      rmSync(path, { recursive: true, force: true, maxRetries: 3 })
    } catch {
      // A window that is still closing may hold a file open. The system clears its temporary folder in time.
    }
  }
  process.on('exit', remove)
  return { path, remove }
}
