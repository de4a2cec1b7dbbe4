// The steps that make a write outlast a power cut, and the words for when one fails.
import { mkdir, open, rename } from 'node:fs/promises'
import { dirname } from 'node:path'
import process from 'node:process'
import { setTimeout } from 'node:timers/promises'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'

const isWindows = process.platform === 'win32'
/** Well within the two seconds that a closing window waits for its last save. */
const RENAME_WAIT_MS = 700
/** Each pause between tries is this much longer than the last. */
const PAUSE_STEP_MS = 25
const HELD_CODES = isWindows ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY']

export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code
}

/** Why a file in `folder` could not be used, and what to do about it. */
export function explainDiskFault(error: unknown, folder: string): string {
  const code = codeOf(error)
  if (code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG') return 'the disk is full. Free some space.'
  if (code === 'EROFS' || code === 'EACCES' || code === 'EPERM') {
    return `the folder ${folder} is read-only. Check its permissions.`
  }
  if (code === 'ENOTDIR' || code === 'EEXIST') return `a file is in the way of the folder ${folder}. Move it.`
  return messageOf(error)
}

export async function writeSynced(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, 'w')
  try {
    await file.writeFile(bytes)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** A file's name lives in its folder, so a rename is only safe once that is synced too. */
export async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and journals renames itself.
  if (isWindows) return
  const folder = await open(path, 'r')
  try {
    await folder.sync()
  } catch (error) {
    // Some network and FAT file systems do not offer it.
    if (codeOf(error) !== 'EINVAL' && codeOf(error) !== 'ENOTSUP') throw error
  } finally {
    await folder.close()
  }
}

export async function makeFolderSynced(path: string): Promise<void> {
  if (await mkdir(path, { recursive: true })) await syncFolder(dirname(path))
}

/** A virus scanner or a sync client holds a new file for a while, mostly on Windows, and moving it fails meanwhile. */
export async function retryWhileHeld(action: () => Promise<void>, waitMs: number): Promise<void> {
  for (let pauseMs = PAUSE_STEP_MS, waitedMs = 0; ; waitedMs += pauseMs, pauseMs += PAUSE_STEP_MS) {
    try {
      return await action()
    } catch (error) {
      if (!HELD_CODES.includes(codeOf(error) ?? '') || waitedMs >= waitMs) throw error
      await setTimeout(pauseMs)
    }
  }
}

export function renameWithRetries(from: string, to: string): Promise<void> {
  return retryWhileHeld(() => rename(from, to), RENAME_WAIT_MS)
}
