import { spawn } from 'node:child_process'
import type { Readable } from 'node:stream'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { findProgram } from './find-program.ts'
import { exitOnSignals } from './signals.ts'

const VIRTUAL_SCREEN = '1600x1000x24'

export interface Display {
  /** The environment for a program that is to open its windows there. */
  readonly env: NodeJS.ProcessEnv
  close(): void
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** The user's display, or else a virtual one of this process's own. Electron cannot run without any. */
export async function openDisplay(): Promise<Display> {
  return hasDisplay() ? { env: process.env, close: () => {} } : openVirtualDisplay()
}

export async function openVirtualDisplay(): Promise<Display> {
  const program = findProgram('Xvfb')
  if (!program) {
    throw new EvenstepError('There is no display, and no Xvfb to stand in. Install it: sudo apt-get install xvfb')
  }
  // It picks a free number itself and writes that to descriptor 3, so that many can start at once.
  const server = spawn(program, ['-displayfd', '3', '-screen', '0', VIRTUAL_SCREEN, '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  })
  const close = (): void => {
    process.off('exit', close)
    server.kill()
  }
  exitOnSignals()
  process.on('exit', close)
  const number = await new Promise<string>((resolve, reject) => {
    ;(server.stdio[3] as Readable).once('data', (line) => resolve(String(line).trim()))
    server.on('error', reject)
    server.on('exit', () => reject(new EvenstepError('There is no display, and Xvfb would not start.')))
  })
  // Electron goes by the session's type, and would look for Wayland.
  return { env: { ...process.env, DISPLAY: `:${number}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' }, close }
}
