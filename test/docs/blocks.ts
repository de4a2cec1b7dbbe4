import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const pages = ['README.md', 'CONTRIBUTING.md']
  .concat(readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }))

/** Every block of TypeScript in the docs. One that starts with a comment naming its file has a `file`. */
export const blocks = pages.flatMap(({ page, text }) =>
  Array.from(text.matchAll(/^```ts\n(.*?)^```/gms), ([, code], index) => ({
    page,
    index,
    code,
    file: code.match(/^\/\/ (\S+\.ts)\n/)?.[1],
  })),
)
