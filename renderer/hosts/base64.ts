/** Few enough to pass as the arguments of one call. */
const BYTES_AT_ONCE = 8192

export function base64Of(bytes: Uint8Array): string {
  let binary = ''
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE))
  }
  return btoa(binary)
}
