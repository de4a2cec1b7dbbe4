// A stored file is one line, `evenstep-save FORMAT SHA256`, and then the text. Every later format must start with
// the same two words, so that this version can tell that it is too old to read it.
import { Buffer } from 'node:buffer'
import { createHash } from 'node:crypto'

const FORMAT = 1
const MAX_HEADER_BYTES = 128

export type Opened = { state: 'whole'; text: string } | { state: 'damaged' } | { state: 'newer' }

export function seal(body: Uint8Array): Uint8Array {
  return Buffer.concat([Buffer.from(headerOf(body)), body])
}

export function unseal(file: Buffer): Opened {
  const format = /^evenstep-save (\d+)\s/.exec(file.toString('latin1', 0, MAX_HEADER_BYTES))
  if (Number(format?.[1]) > FORMAT) return { state: 'newer' }
  const bodyStart = file.indexOf('\n') + 1
  const body = file.subarray(bodyStart)
  const isWhole = file.toString('latin1', 0, Math.min(bodyStart, MAX_HEADER_BYTES)) === headerOf(body)
  return isWhole ? { state: 'whole', text: body.toString('utf8') } : { state: 'damaged' }
}

function headerOf(body: Uint8Array): string {
  return `evenstep-save ${FORMAT} ${createHash('sha256').update(body).digest('hex')}\n`
}
