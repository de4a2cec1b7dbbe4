import { randomBytes } from 'node:crypto'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import type { ReplayReason } from '../../renderer/sim/hosting/services.ts'
import { explainDiskFault, writeSynced } from './disk.ts'

const MAX_KEPT = 10

/** Writes a replay, drops the oldest beyond ten that were kept for the same reason, and returns its path. */
export async function keepReplay(folder: string, reason: ReplayReason, replay: Uint8Array): Promise<string> {
  const time = new Date().toISOString().replace(/[:.]/g, '-')
  const name = `${reason}-${time}-${randomBytes(2).toString('hex')}.replay`
  try {
    await mkdir(folder, { recursive: true })
    await writeSynced(join(folder, name), replay)
    const others = (await readdir(folder)).filter(
      (other) => other !== name && other.startsWith(`${reason}-`) && other.endsWith('.replay'),
    )
    for (const old of others.sort().slice(0, 1 - MAX_KEPT)) await rm(join(folder, old), { force: true })
    return join(folder, name)
  } catch (error) {
    throw new EvenstepError(`Could not keep the replay: ${explainDiskFault(error, folder)}`)
  }
}
