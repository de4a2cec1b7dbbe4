import { createHash } from 'node:crypto'

const PLAIN_NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/
const MAX_STEM_LENGTH = 40

/** A name that is safe for a folder on every system, and that differs wherever the ids do. */
export function folderNameOf(id: string): string {
  if (PLAIN_NAME.test(id) && !WINDOWS_DEVICE.test(id)) return id
  const words = id
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(-MAX_STEM_LENGTH)
    .match(/[a-z0-9]+/g)
  return [...(words ?? ['game']), createHash('sha256').update(id).digest('hex').slice(0, 8)].join('-')
}
