import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { ReadFile } from '../../renderer/sim/assets/assets.ts'
import { LISTING } from '../../renderer/sim/assets/paths.ts'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'

/**
 * Reads a game's files from `folder`. Names must match in letter case on every system, or a game made on Windows
 * would lose its pictures on Linux. `onRead` is told the full path of each file that is asked for, found or not.
 */
export function folderReader(folder: string, onRead?: (file: string) => void): ReadFile {
  const listings = new Map<string, Promise<string[]>>()

  async function nameOnDisk(parent: string, name: string, path: string): Promise<string> {
    const listing = listings.get(parent) ?? readdir(parent).catch(() => [])
    listings.set(parent, listing)
    const names = await listing
    if (names.includes(name)) return name
    // An accent may be one code point or two, and macOS picks its own.
    const wanted = name.normalize()
    const same = names.find((other) => other.normalize() === wanted)
    if (same) return same
    const near = names.find((other) => other.normalize().toLowerCase() === wanted.toLowerCase())
    if (near)
      throw new EvenstepError(`'${path}' is spelled '${near}' on disk, not '${name}'. Use the same letter case.`)
    throw new EvenstepError(`'${path}' is missing: there is no '${name}' in ${parent}. Mend the path.`)
  }

  return async (path) => {
    onRead?.(join(folder, path))
    let file = folder
    for (const name of path.split('/')) {
      if (name === LISTING) return listFiles(file)
      file = join(file, await nameOnDisk(file, name, path))
    }
    // Reading a device or a pipe may never end.
    if (!(await stat(file)).isFile()) throw new EvenstepError(`${file} is not a file.`)
    const bytes = await readFile(file)
    // A Buffer's `slice` shares memory where that of a page's bytes would copy.
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length)
  }
}

async function listFiles(folder: string): Promise<Uint8Array> {
  const names = (await readdir(folder)).filter((name) => !name.startsWith('.')).map((name) => name.normalize())
  return new TextEncoder().encode(names.sort().join('\n'))
}
