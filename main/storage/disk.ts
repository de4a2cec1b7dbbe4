// The steps that make a write outlast a power cut, and the words for when one fails.
import { mkdir, open, rename } from 'node:fs/promises'
import { dirname } from 'node:path'
import process from 'node:process'
import { setTimeout } from 'node:timers/promises'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'

const isWindows = process.platform === 'win32'
const RENAME_TRIES = 8
const RENAME_WAIT_MS = 25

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

/** On Windows a virus scanner or a sync client holds a new file for a moment, and renaming fails meanwhile. */
export async function renameWithRetries(from: string, to: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await rename(from, to)
    } catch (error) {
      const isHeld = isWindows && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '')
      if (!isHeld || tries === RENAME_TRIES) throw error
      await setTimeout(tries * RENAME_WAIT_MS)
    }
  }
}
