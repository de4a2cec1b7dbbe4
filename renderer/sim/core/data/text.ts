// A table as JSON, with its bytes in Base64.
import type { Table } from './table.ts'

/** A multiple of three, so that the pieces join, and few enough to pass as arguments. */
const BYTES_A_PIECE = 3 * 4096

export function toText(table: Table): string {
  return JSON.stringify(table.map((entry) => (isBuffer(entry) ? [entry[0], toBase64(entry[1] as Uint8Array)] : entry)))
}

/** Throws if it is not a table. */
export function fromText(text: string): Table {
  const parsed: unknown = JSON.parse(text)
  // Format 1 writes a root such as undefined or NaN as its bare reference.
  if (typeof parsed === 'number') return [['Constant', parsed]]
  return (parsed as Table).map((entry) => (isBuffer(entry) ? [entry[0], fromBase64(entry[1] as string)] : entry))
}

function isBuffer(entry: unknown): entry is [string, unknown] {
  return Array.isArray(entry) && entry[0] === 'ArrayBuffer'
}

function toBase64(bytes: Uint8Array): string {
  let text = ''
  for (let at = 0; at < bytes.length; at += BYTES_A_PIECE) {
    text += btoa(String.fromCharCode.apply(null, bytes.subarray(at, at + BYTES_A_PIECE) as unknown as number[]))
  }
  return text
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text)
  const bytes = new Uint8Array(binary.length)
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at)
  return bytes
}
