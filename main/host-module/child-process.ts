import { spawn } from 'node:child_process'
import type { FromHost } from './protocol.ts'
import type { StartProcess } from './supervisor.ts'

const STANDARD_ERROR = 2

/** Runs host modules with Node or Deno. What they print goes to standard error, which leaves the output to `--json`. */
export function childProcess(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): StartProcess {
  return (script, options, { onMessage, onEnd }) => {
    const child = spawn(program, [...args, script], {
      cwd: options.cwd,
      env: { ...options.env, ...env },
      stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR, 'ipc'],
    })
    // A process that is stuck would not notice that this one has gone.
    const kill = (): void => {
      process.off('exit', kill)
      child.kill('SIGKILL')
    }
    process.on('exit', kill)
    child.on('message', (message) => onMessage(message as FromHost))
    child.on('error', (error) => onEnd(error.message))
    child.on('close', (code, signal) => onEnd(signal ?? `code ${code}`))
    // A message that cannot be sent is answered when the process's end is noticed.
    return { send: (message) => child.send(message, () => {}), kill }
  }
}
