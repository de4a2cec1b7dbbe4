import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { codeOf, explainDiskFault } from '../storage/disk.ts'

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file.',
  ENOTDIR: 'there is no such file.',
  EISDIR: 'it is a folder.',
  EACCES: 'permission is denied.',
}

/** A file that the command line names. */
export async function readInput(file: string): Promise<Uint8Array> {
  try {
    return new Uint8Array(await readFile(file))
  } catch (error) {
    throw new EvenstepError(`Could not read ${file}: ${READ_FAULTS[codeOf(error) ?? ''] ?? (error as Error).message}`)
  }
}

export async function writeOutput(file: string, bytes: Uint8Array): Promise<void> {
  const folder = dirname(resolve(file))
  try {
    await mkdir(folder, { recursive: true })
    await writeFile(file, bytes)
  } catch (error) {
    const reason = codeOf(error) === 'EISDIR' ? 'it is a folder.' : explainDiskFault(error, folder)
    throw new EvenstepError(`Could not write ${file}: ${reason}`)
  }
}
