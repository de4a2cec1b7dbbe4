import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { renameWithRetries } from '../storage/disk.ts'

/** Under `evenstep dev` a page may be reading the file, and must get the old one or the new one whole. */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true })
  await writeFile(`${file}.unfinished`, content)
  await renameWithRetries(`${file}.unfinished`, file)
}
