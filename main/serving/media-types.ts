import { extname } from 'node:path'

/** What a page loads by URL. All else is fetched as bytes, and needs no type. */
const TYPES: ReadonlyMap<string, string> = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.map', 'application/json'],
  ['.wasm', 'application/wasm'],
  ['.svg', 'image/svg+xml'],
  ['.jpg', 'image/jpeg'],
  ...['jpeg', 'png', 'gif', 'webp', 'avif'].map((name) => [`.${name}`, `image/${name}`] as const),
])

export function mediaTypeOf(file: string): string {
  return TYPES.get(extname(file).toLowerCase()) ?? 'application/octet-stream'
}
