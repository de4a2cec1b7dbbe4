import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'

/** On Windows npm is a script, which only a shell runs. So `words` are fixed ones, and paths go in `env`. */
export async function runNpm(words: readonly string[], cwd: string, env: NodeJS.ProcessEnv = {}): Promise<void> {
  const line = ['npm', ...words].join(' ')
  const child = spawn(line, {
    cwd,
    env: { ...process.env, ...env },
    shell: true,
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  const [code] = await once(child, 'close')
  if (code !== 0) throw new EvenstepError(`'${line}' failed in ${cwd}. Run it there to see why.`)
}
