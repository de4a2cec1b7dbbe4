import { lstat, readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { gzipSync } from 'node:zlib'
import { HOST_FOLDER } from '../host-module/protocol.ts'
import { pathsIn } from './archives.ts'
import { LICENCES_FILE } from './licences.ts'

/** Gzipped bytes. */
export interface Shares {
  /** Our code and styles, in the page and around it. */
  readonly evenstep: number
  /** The physics engines, with their adapters. */
  readonly engines: number
  /** The game's code, assets and host module. */
  readonly game: number
}

/** The size of a file, or of all that a folder holds. */
export async function bytesAt(path: string): Promise<number> {
  const paths = (await lstat(path)).isDirectory() ? await pathsIn(path) : ['']
  const all = await Promise.all(paths.map((inner) => lstat(join(path, inner))))
  return all.reduce((sum, facts) => sum + (facts.isFile() ? facts.size : 0), 0)
}

/** Who takes how much of a built page, or of an app that holds one. Each file is gzipped by itself, as when served. */
export async function sharesOf(folder: string): Promise<Shares> {
  const shares = { evenstep: 0, engines: 0, game: 0 }
  for (const path of await pathsIn(folder)) {
    if (path === LICENCES_FILE || !(await lstat(join(folder, path))).isFile()) continue
    const isOurs =
      /\.(c?js|css|html|wasm)$/.test(path) && !path.split(sep).includes('games') && path.split(sep)[0] !== HOST_FOLDER
    const owner = !isOurs ? 'game' : path.split(sep).includes('engines') ? 'engines' : 'evenstep'
    shares[owner] += gzipSync(await readFile(join(folder, path))).length
  }
  return shares
}

export function sizeInWords(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`
}
