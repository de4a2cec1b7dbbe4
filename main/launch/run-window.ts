import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { exitOnSignals } from './signals.ts'

/** How much of the end of Chromium's own output is kept, to explain a failure. The rest is noise. */
const KEPT_CHARACTERS = 4000

interface WindowOptions {
  readonly quiet?: boolean
  readonly signal?: AbortSignal
  /** Is given the process, with the two further streams that `--remote-debugging-pipe` uses. */
  readonly onPipe?: (child: ChildProcess) => void
}

/** Runs Electron or a browser until it ends. Rejects with the reason, and the way out, if it fails. */
export async function runWindow(
  program: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  { quiet = false, signal, onPipe }: WindowOptions = {},
): Promise<void> {
  // Editors that are built on Electron leave this in their terminals, and it would turn ours into plain Node.
  const child = spawn(program, args, {
    env: { ...env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', quiet ? 'ignore' : 'inherit', 'pipe', ...(onPipe ? (['pipe', 'pipe'] as const) : [])],
  })
  onPipe?.(child)
  let output = ''
  child.stderr?.on('data', (chunk) => {
    output = (output + chunk).slice(-KEPT_CHARACTERS)
  })
  const stop = (): void => void child.kill()
  exitOnSignals()
  process.on('exit', stop)
  signal?.addEventListener('abort', stop)
  try {
    const [code, endedBy] = await once(child, 'close')
    if (code !== 0 && !signal?.aborted) throw new EvenstepError(explain(program, output, endedBy ?? `code ${code}`))
  } finally {
    process.off('exit', stop)
  }
}

function explain(program: string, output: string, end: string): string {
  const library = /error while loading shared libraries: ([^:]+)/.exec(output)?.[1]
  if (library)
    return `${program} needs the system library ${library}. 'evenstep doctor' gives the line that installs it.`
  if (/SUID sandbox|No usable sandbox/.test(output)) {
    const helper = `'${join(dirname(program), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
    return `This system does not let Chromium's sandbox start. Allow it: sudo chown root ${helper} && sudo chmod 4755 ${helper}`
  }
  if (/Missing X server|Failed to connect to Wayland/.test(output)) {
    return 'The display cannot be opened. Check DISPLAY, or unset it to use a virtual one.'
  }
  const lastLine = output.trim().split('\n').at(-1)
  return `The window ended with ${end}.${lastLine ? ` Its last words: ${lastLine}` : ''}`
}
