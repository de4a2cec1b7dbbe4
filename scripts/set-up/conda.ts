import { existsSync } from 'node:fs'
import { findProgram } from '../../main/launch/find-program.ts'
import { announce, run } from './run.ts'

/** Installs a package of conda-forge in a folder of its own. Throws the reason if it cannot. */
export function installFromConda(prefix: string, name: string, ...options: string[]): void {
  if (!findProgram('micromamba')) throw new Error('micromamba is not installed')
  announce(`Installing ${name} from conda-forge`)
  const verb = existsSync(prefix) ? 'install' : 'create'
  run('micromamba', [verb, '-y', '-p', prefix, '-c', 'conda-forge', ...options, name])
}
