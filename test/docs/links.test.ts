import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { pages, root } from './blocks.ts'

const anchorsOf = (text = '') =>
  Array.from(text.matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test.each(pages)('every link in $page leads somewhere', ({ page, text }) => {
  const links = Array.from(text.replace(/^```.*?^```/gms, '').matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link)
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#')
    const target = path ? posix.join(posix.dirname(page), path) : page
    if (!existsSync(join(root, target))) return true
    return anchor !== undefined && !anchorsOf(pages.find((other) => other.page === target)?.text).includes(anchor)
  })
  expect(broken).toEqual([])
})

test('the README lists every page', () => {
  const [readme, ...others] = pages
  expect(others.map(({ page }) => page).filter((page) => !readme.text.includes(`(${page})`))).toEqual([])
})
