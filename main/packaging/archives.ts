import { createWriteStream } from 'node:fs'
import { chmod, lstat, readdir } from 'node:fs/promises'
import { basename, dirname, join, sep } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { create } from 'tar'
import { ZipFile } from 'yazl'

/** Given an entry with any extra field, `unzip` in the C locale writes its 'é' as '#U00e9', and the game cannot find it. */
const NO_EXTRA_FIELD = { forceDosTimestamp: true }

/** The paths of all that lies under a folder, from that folder, in a steady order. */
export async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder, { recursive: true })).sort()
}

/** Lets every user read and run what its maker can, whatever the maker's umask. */
export async function openToAll(folder: string): Promise<void> {
  for (const path of ['', ...(await pathsIn(folder))]) {
    const facts = await lstat(join(folder, path))
    if (!facts.isSymbolicLink())
      await chmod(join(folder, path), facts.isDirectory() || facts.mode & 0o100 ? 0o755 : 0o644)
  }
}

/** Zips what a folder holds, under `top` if that is given. */
export async function writeZip(file: string, folder: string, top?: string): Promise<void> {
  const zip = new ZipFile()
  for (const path of await pathsIn(folder)) {
    const name = [...(top ? [top] : []), ...path.split(sep)].join('/')
    if ((await lstat(join(folder, path))).isFile()) zip.addFile(join(folder, path), name, NO_EXTRA_FIELD)
  }
  zip.end()
  const output = createWriteStream(file)
  zip.on('error', (error) => output.destroy(error))
  await pipeline(zip.outputStream, output)
}

/** Packs a folder under its own name. */
export function writeTarGz(file: string, folder: string): Promise<void> {
  return create({ file, cwd: dirname(folder), gzip: true, portable: true }, [basename(folder)])
}
