import { deflateSync } from 'fflate'
import { checksum } from '../data/checksum.ts'
import { HEADER_BYTES, MAGIC, type Replay } from './replay.ts'

/** A replay as a file: the header, and then deflated JSON. */
export function writeReplay({ format, ...replay }: Replay): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(replay))
  const body = deflateSync(json)
  const bytes = new Uint8Array(HEADER_BYTES + body.length)
  bytes.set(new TextEncoder().encode(MAGIC))
  bytes.set(body, HEADER_BYTES)
  const view = new DataView(bytes.buffer, MAGIC.length)
  for (const [index, word] of [format, body.length, json.length, checksum(body)].entries())
    view.setUint32(4 * index, word)
  return bytes
}
