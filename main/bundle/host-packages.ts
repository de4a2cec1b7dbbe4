// The npm packages of a host module are not bundled, as native code and data files must lie where their package put them.
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { cp, mkdir, rm, symlink } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'

/** The folder of the package that Node would find for a file in `from`. */
export function findPackage(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name)
  if (existsSync(join(folder, 'package.json'))) return realpathSync(folder)
  return dirname(from) === from ? undefined : findPackage(name, dirname(from))
}

/** For development: makes the packages, by name, loadable from `bundle` where they are. */
export async function linkPackages(bundle: string, packages: ReadonlyMap<string, string>): Promise<void> {
  const linkOf = (name: string): string => join(bundle, 'node_modules', name)
  try {
    for (const [name, folder] of packages) {
      const link = linkOf(name)
      if (existsSync(link) && realpathSync(link) === folder) continue
      await mkdir(dirname(link), { recursive: true })
      await rm(link, { force: true })
      await symlink(folder, link, 'junction')
    }
  } catch {
    // Wine and FAT disks have no links, and Windows makes none to a network share.
    for (const link of [...packages.keys()].map(linkOf)) await rm(link, { recursive: true, force: true })
    await copyPackages(bundle, packages)
  }
}

/** For a release: copies the packages, and all that they depend on, into `bundle`. Returns where each now is. */
export async function copyPackages(bundle: string, packages: ReadonlyMap<string, string>): Promise<string[]> {
  /** The original of each copy. */
  const originals = new Map<string, string>()
  /** Each copy, with the folders from which Node looks up its dependencies, nearest first. */
  const queue: { original: string; lookUp: string[] }[] = []

  function place(name: string, original: string, lookUp: readonly string[]): void {
    const found = lookUp.map((folder) => originals.get(join(folder, 'node_modules', name))).find(Boolean)
    if (found === original) return
    // It goes to the top, unless another version would be found there or on the way.
    const parents = found ? lookUp : [bundle]
    const copy = join(parents[0], 'node_modules', name)
    originals.set(copy, original)
    queue.push({ original, lookUp: [copy, ...parents] })
  }

  for (const [name, original] of packages) place(name, original, [bundle])
  for (const { original, lookUp } of queue) {
    const filter = (path: string): boolean => !['node_modules', '.git'].includes(basename(path))
    await cp(original, lookUp[0], { recursive: true, dereference: true, filter })
    for (const name of dependenciesOf(original)) {
      // One that is not installed is optional, or for another system.
      const folder = findPackage(name, original)
      if (folder) place(name, folder, lookUp)
    }
  }
  return [...originals.keys()]
}

function dependenciesOf(folder: string): string[] {
  const fields = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, 'package.json'))))
  const names = Object.keys({ ...fields.dependencies, ...fields.optionalDependencies, ...fields.peerDependencies })
  return names.filter((name) => name !== 'electron' && name !== 'evenstep' && !name.startsWith('@types/'))
}
