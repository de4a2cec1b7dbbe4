import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../docs/blocks.ts'
import { writeFiles } from '../support/command.ts'

const guide = readFileSync(join(root, 'docs/views.md'), 'utf8')

/** The files of one of the guide's games, by their names. */
export function guideFiles(game) {
  const blocks = guide.matchAll(new RegExp(`\`\`\`\\w+\\n(?://|/\\*) ${game}/(\\S+).*\\n([^]*?)\`\`\``, 'g'))
  return Object.fromEntries(Array.from(blocks, ([, name, code]) => [name, code]))
}

/** Writes a project that is set up as a new one is, with the checkout's packages installed. */
export function writeProject(folder, files) {
  writeFiles(folder, { 'tsconfig.json': readFileSync(join(root, 'templates/project/tsconfig.json')), ...files })
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction')
  return folder
}
