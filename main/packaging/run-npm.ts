import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'

/** On Windows npm is a script, which only a shell runs. So `words` must be fixed ones. */
export async function runNpm(words: readonly string[], cwd: string): Promise<void> {
  const line = ['npm', ...words].join(' ')
  const child = spawn(line, { cwd, shell: true, stdio: ['ignore', 'ignore', 'inherit'] })
  const [code] = await once(child, 'close')
  if (code !== 0) throw new EvenstepError(`'${line}' failed in ${cwd}. Run it there to see why.`)
}
