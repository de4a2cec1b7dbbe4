// Deno may start no program, or it could escape its other limits. So the command runs its host modules for it, each in
// a second Deno that has every permission.
import type { ChildProcessByStdio } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { HOST_CALL_PREFIX, type RelayedCall, type RelayedReply } from '../deno/protocol.ts'
import { childProcess } from '../host-module/child-process.ts'
import type { HostConfig } from '../host-module/protocol.ts'
import { Supervisor } from '../host-module/supervisor.ts'
import { denoCommand } from './deno-program.ts'

const HOST_ARGUMENTS = ['run', '--allow-all', '--no-config', '--no-lock', '--no-remote', '--node-modules-dir=manual']

/** Answers the calls that `deno` prints, until it ends. `onLine` is given every other line. */
export function relayHostCalls(
  deno: ChildProcessByStdio<Writable, Readable, null>,
  configOf: (call: RelayedCall) => Promise<HostConfig>,
  onLine: (line: string) => void,
): void {
  const supervisors = new Map<string, Promise<Supervisor>>()
  const supervise = (config: HostConfig): Supervisor => {
    const { program, args, env } = denoCommand(join(config.bundle, 'cache'))
    return new Supervisor(config, childProcess(program, [...args, ...HOST_ARGUMENTS], env))
  }
  async function answer(message: RelayedCall): Promise<void> {
    const { id, game, call } = message
    const supervisor = supervisors.get(game) ?? configOf(message).then(supervise)
    supervisors.set(game, supervisor)
    const reply: RelayedReply = await supervisor
      .then(async (running) => ({ id, value: call && (await running.call(call.name, call.args)) }))
      .catch((error) => ({ id, error: messageOf(error) }))
    deno.stdin.write(`${JSON.stringify(reply)}\n`)
  }
  createInterface(deno.stdout).on('line', (line) => {
    if (line.startsWith(HOST_CALL_PREFIX)) void answer(JSON.parse(line.slice(HOST_CALL_PREFIX.length)))
    else onLine(line)
  })
  deno.on('close', () => {
    for (const supervisor of supervisors.values()) supervisor.then((running) => running.stop()).catch(() => {})
  })
}
