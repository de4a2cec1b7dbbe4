// Copies of typed arrays, cut into pages so that one copy shares with the last all the pages that have not changed.

const PAGE_BYTES = 4096
const BYTES_A_REFERENCE = 8

/** Never changed. */
export type Pages = readonly Uint8Array[]

/** Counts the memory that a snapshot adds to those before it. */
export interface ByteCount {
  bytes: number
}

export function bytesOf(value: ArrayBuffer | ArrayBufferView, byteLength: number = value.byteLength): Uint8Array {
  return ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, byteLength) : new Uint8Array(value)
}

/** Returns `last` itself if nothing has changed. */
export function copyPages(bytes: Uint8Array, last: Pages | undefined, count: ByteCount): Pages {
  const length = Math.ceil(bytes.length / PAGE_BYTES)
  let pages = last?.length === length ? undefined : (last?.slice(0, length) ?? [])
  for (let index = 0; index < length; index++) {
    const page = bytes.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES)
    if (last && index < last.length && areEqual(page, last[index])) continue
    pages ??= (last as Pages).slice()
    pages[index] = page.slice()
    count.bytes += page.length
  }
  if (pages) count.bytes += BYTES_A_REFERENCE * length
  return pages ?? (last as Pages)
}

export function writePages(pages: Pages, into: Uint8Array): void {
  for (let index = 0; index < pages.length; index++) into.set(pages[index], index * PAGE_BYTES)
}

/** The bytes in one piece, as the buffer of a typed array. */
export function joinPages(pages: Pages): ArrayBuffer {
  const bytes = new Uint8Array(pages.reduce((sum, page) => sum + page.length, 0))
  writePages(pages, bytes)
  return bytes.buffer
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false
  const wordCount = a.byteOffset % 4 === 0 ? a.length >> 2 : 0
  if (wordCount > 0) {
    const wordsA = new Int32Array(a.buffer, a.byteOffset, wordCount)
    const wordsB = new Int32Array(b.buffer, 0, wordCount)
    for (let at = 0; at < wordCount; at++) if (wordsA[at] !== wordsB[at]) return false
  }
  for (let at = 4 * wordCount; at < a.length; at++) if (a[at] !== b[at]) return false
  return true
}
