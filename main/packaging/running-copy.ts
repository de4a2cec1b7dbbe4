import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { cp, readdir, readFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { promisify } from 'node:util'
import { create } from 'tar'
import { isCheckout, packageRoot } from '../installation.ts'
import { scratchFolder } from '../scratch-folder.ts'

/** npm packs these whatever `files` says. */
const ALWAYS_PACKED = ['package.json', 'README.md', 'LICENSE']

/**
 * The running copy of Evenstep as a tarball for npm. A project that holds it can be moved, cloned and built on any
 * machine, and never gets someone else's package of the same name from a registry.
 */
export async function packRunningCopy(): Promise<Uint8Array> {
  const scratch = scratchFolder()
  try {
    const root = isCheckout ? await buildCheckout(join(scratch.path, 'package')) : packageRoot
    const names = (await readdir(root)).filter((name) => name !== 'node_modules')
    const file = join(scratch.path, 'evenstep.tgz')
    await create({ file, cwd: root, prefix: 'package', gzip: true, portable: true }, names)
    return await readFile(file)
  } finally {
    scratch.remove()
  }
}

/** Lays out what `npm pack` would. That would rewrite dist/ in the checkout, which two commands cannot do at once. */
async function buildCheckout(folder: string): Promise<string> {
  const { files }: { files: string[] } = JSON.parse(await readFile(join(packageRoot, 'package.json'), 'utf8'))
  for (const entry of [...ALWAYS_PACKED, ...files]) {
    const path = entry.includes('*') ? dirname(entry) : entry
    if (path === 'dist' || !existsSync(join(packageRoot, path))) continue
    const filter = (source: string): boolean =>
      path === entry || source === join(packageRoot, path) || extname(source) === extname(entry)
    await cp(join(packageRoot, path), join(folder, path), { recursive: true, filter })
  }
  await promisify(execFile)(process.execPath, [join(packageRoot, 'scripts', 'build.js'), join(folder, 'dist')])
  return folder
}
