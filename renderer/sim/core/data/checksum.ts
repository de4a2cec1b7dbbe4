/** FNV-1a, to tell damage from data. */
export function checksum(data: string | Uint8Array): number {
  let sum = 0x811c9dc5
  for (let i = 0; i < data.length; i++) {
    sum = Math.imul(sum ^ (typeof data === 'string' ? data.charCodeAt(i) : data[i]), 0x01000193)
  }
  return sum >>> 0
}
