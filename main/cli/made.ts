import { statSync } from 'node:fs'
import { relative, sep } from 'node:path'
import { bytesAt, type Shares, sizeInWords } from '../packaging/sizes.ts'
import { printTable } from './output.ts'

/** Prints what `build` or `package` has made, and how big it is. */
export async function printMade(paths: readonly string[], { evenstep, engines, game }: Shares): Promise<void> {
  const rows: string[][] = []
  for (const path of paths) {
    const shown = relative('.', path).startsWith('..') ? path : relative('.', path)
    rows.push([`  ${shown}${statSync(path).isDirectory() ? sep : ''}`, sizeInWords(await bytesAt(path))])
  }
  printTable(rows)
  console.log(
    `Gzipped: Evenstep ${sizeInWords(evenstep)}, physics ${sizeInWords(engines)}, the game with its assets and icon ${sizeInWords(game)}.`,
  )
}
