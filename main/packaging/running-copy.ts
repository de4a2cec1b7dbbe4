import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { create } from 'tar'
import { isCheckout, packageRoot } from '../installation.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { runNpm } from './run-npm.ts'

/**
 * The running copy of Evenstep as a tarball for npm. A project that holds it can be moved, cloned and built on any
 * machine, and never gets someone else's package of the same name from a registry.
 */
export async function packRunningCopy(): Promise<Uint8Array> {
  const scratch = scratchFolder()
  try {
    if (isCheckout) await runNpm(['pack', '--silent'], packageRoot, { npm_config_pack_destination: scratch.path })
    else {
      const names = (await readdir(packageRoot)).filter((name) => name !== 'node_modules')
      const file = join(scratch.path, 'evenstep.tgz')
      await create({ file, cwd: packageRoot, prefix: 'package', gzip: true, portable: true }, names)
    }
    const [made] = await readdir(scratch.path)
    return await readFile(join(scratch.path, made))
  } finally {
    scratch.remove()
  }
}
