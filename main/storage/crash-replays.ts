import { randomBytes } from 'node:crypto'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { explainDiskFault, writeSynced } from './disk.ts'

const MOST_CRASHES_KEPT = 10

/** Writes the replay of a run that threw, drops the oldest beyond ten, and returns its path. */
export async function keepCrashReplay(folder: string, replay: Uint8Array): Promise<string> {
  const time = new Date().toISOString().replace(/[:.]/g, '-')
  const name = `crash-${time}-${randomBytes(2).toString('hex')}.replay`
  try {
    await mkdir(folder, { recursive: true })
    await writeSynced(join(folder, name), replay)
    const others = (await readdir(folder)).filter((other) => other !== name && /^crash-.*\.replay$/.test(other))
    for (const old of others.sort().slice(0, 1 - MOST_CRASHES_KEPT)) await rm(join(folder, old), { force: true })
    return join(folder, name)
  } catch (error) {
    throw new EvenstepError(`Could not keep the replay: ${explainDiskFault(error, folder)}`)
  }
}
