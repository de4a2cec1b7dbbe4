// Unpacks data whose size is known beforehand, and stops as soon as there is more.
import { Gunzip, Unzlib } from 'fflate'
import { Decompress } from 'fzstd'

/** Deflate packs at most about a thousand to one, so one slice never unpacks to more than a few megabytes. */
const SLICE_BYTES = 4096
const ZSTD_MAGIC = 0xfd2fb528
/** The most that zstd uses below its 'ultra' levels. fzstd moves the whole window for each block. */
const MAX_WINDOW_BYTES = 8 * 1024 * 1024

/** Throws a plain error that says what is wrong, unless `packed` holds exactly `length` bytes. */
export function inflate(packed: Uint8Array, compression: 'zlib' | 'gzip' | 'zstd', length: number): Uint8Array {
  const bytes = new Uint8Array(length)
  let filled = 0
  const take = (piece: Uint8Array): void => {
    if (filled + piece.length > length) throw new Error(`it unpacks to more than the ${length} bytes of its cells`)
    bytes.set(piece, filled)
    filled += piece.length
  }
  if (compression === 'zstd') new Decompress(take).push(boundedFrame(packed, length), true)
  else {
    const stream = compression === 'zlib' ? new Unzlib(take) : new Gunzip(take)
    for (let at = 0; at < packed.length; at += SLICE_BYTES)
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length)
  }
  if (filled < length) throw new Error(`it unpacks to ${filled} bytes, and its cells need ${length}`)
  // fflate reads past the checksums, so a damaged layer could come out as other tiles.
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length)
  if (
    (compression === 'zlib' && view.getUint32(packed.length - 4) !== adler32(bytes)) ||
    (compression === 'gzip' && view.getUint32(packed.length - 8, true) !== crc32(bytes))
  )
    throw new Error('its checksum is wrong')
  return bytes
}

/** The first frame (RFC 8878, section 3.1.1), asking for no more memory or work than `length` bytes can need. */
function boundedFrame(packed: Uint8Array, length: number): Uint8Array {
  const frame = packed.slice()
  const view = new DataView(frame.buffer)
  if (view.getUint32(0, true) !== ZSTD_MAGIC) throw new Error('it is not zstd')
  const flags = view.getUint8(4)
  const singleSegment = (flags >> 5) & 1
  const sizeAt = 6 - singleSegment + [0, 1, 2, 4][flags & 3]
  const sizeBytes = [singleSegment, 2, 4, 8][flags >> 6]
  let windowBytes = length
  if (singleSegment) {
    const digits = frame.subarray(sizeAt, sizeAt + sizeBytes)
    const stated = digits.reduceRight((sum, byte) => sum * 256 + byte, 0) + (sizeBytes === 2 ? 256 : 0)
    if (stated !== length) throw new Error(`it unpacks to ${stated} bytes, and its cells need ${length}`)
  } else {
    frame[5] = Math.min(frame[5], Math.max(0, 22 - Math.clz32(length)) << 3)
    windowBytes = 1024 << (frame[5] >> 3)
  }
  if (windowBytes > MAX_WINDOW_BYTES) throw new Error('its window is over 8 MB, so use a lower compression level')
  let end = sizeAt + sizeBytes
  for (let blocks = 0, last = false; !last; blocks++) {
    if (blocks > 64 + length / 32768) throw new Error('it has more blocks than its cells can need')
    const header = view.getUint16(end, true) | (view.getUint8(end + 2) << 16)
    const repeatsOneByte = ((header >> 1) & 3) === 1
    last = (header & 1) === 1
    end += 3 + (repeatsOneByte ? 1 : header >> 3)
  }
  return frame.subarray(0, end + (flags & 4))
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0]
  for (let at = 0; at < bytes.length; at++) {
    low = (low + bytes[at]) % 65521
    high = (high + low) % 65521
  }
  return high * 65536 + low
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  return crc
})

function crc32(bytes: Uint8Array): number {
  let crc = -1
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8)
  return ~crc >>> 0
}
