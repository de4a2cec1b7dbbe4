// Bundling strips the notices that most licences require every copy to carry. They are gathered here.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { packageRoot } from '../installation.ts'

export const LICENCES_FILE = 'LICENSES.txt'
const PACKAGE_FOLDER = /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/
const LICENCE_NAME = /^(licen[sc]e|copying|notice)([.-].*)?$/i
const RULE = `\n\n${'-'.repeat(80)}\n\n`

/** What a package has compiled into it without the notice. */
const MISSING_NOTICES: Readonly<Record<string, string>> = {
  'box2d3-wasm': 'It holds Box2D, Copyright (c) 2022 Erin Catto, under the same MIT License.',
}

/** The licences of Evenstep and of each package that one of these files is from. */
export async function licencesOf(sources: readonly string[]): Promise<string> {
  const folders = new Set([packageRoot, ...sources.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? [])])
  const notices = await Promise.all([...folders].map(noticeOf))
  return `${['This game holds the following software.', ...new Set(notices.sort())].join(RULE)}\n`
}

async function noticeOf(folder: string): Promise<string> {
  const textOf = async (name: string): Promise<string> => new TextDecoder().decode(await readFile(join(folder, name)))
  const { name, version, license } = JSON.parse(await textOf('package.json'))
  const files = (await readdir(folder, { withFileTypes: true })).filter(
    (file) => file.isFile() && LICENCE_NAME.test(file.name),
  )
  const texts = await Promise.all(files.map(async (file) => (await textOf(file.name)).trim()))
  return [
    `${name} ${version}${typeof license === 'string' ? ` (${license})` : ''}`,
    ...texts,
    MISSING_NOTICES[name] ?? [],
  ]
    .flat()
    .join('\n\n')
}
