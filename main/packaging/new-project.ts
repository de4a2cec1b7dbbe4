import { existsSync, readdirSync, statSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { ownVersion, packageRoot } from '../installation.ts'
import { explainDiskFault } from '../storage/disk.ts'
import { fileNameOf } from './app-facts.ts'
import { packRunningCopy } from './running-copy.ts'

export const TEMPLATES = {
  bounce: { physics: 'box2d', hint: 'keep a ball in the air with a bat' },
  platformer: { physics: 'kinematics', hint: 'run, jump and gather coins' },
  'top-down': { physics: 'kinematics', hint: 'dodge a growing crowd' },
} as const

export type Template = keyof typeof TEMPLATES

/** From a file in templates/project to its place in a project. npm leaves some dot files out of a package. */
const SHARED_FILES = {
  'README.md': 'README.md',
  'icon.png': 'icon.png',
  'tsconfig.json': 'tsconfig.json',
  gitignore: '.gitignore',
  'release.yml': '.github/workflows/release.yml',
}
/** What an otherwise empty folder may hold. */
const HARMLESS = ['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini']

export function checkFolderIsFree(folder: string): void {
  if (!existsSync(folder)) return
  if (!statSync(folder).isDirectory()) throw new EvenstepError(`${folder} is a file. Name a new or empty folder.`)
  const [found] = readdirSync(folder).filter((name) => !HARMLESS.includes(name))
  if (found)
    throw new EvenstepError(
      `${folder} already holds ${found}, and nothing is overwritten. Name a new or empty folder, as in 'evenstep new my-game'.`,
    )
}

/** Writes a project into a folder, given by its full path, that is new or empty. */
export async function writeProject(folder: string, template: Template, physics: string): Promise<void> {
  checkFolderIsFree(folder)
  const title = titleOf(basename(folder))
  const tarball = `vendor/evenstep-${ownVersion()}.tgz`
  const source = (...path: string[]): Promise<Buffer> => readFile(join(packageRoot, 'templates', ...path))
  const files = new Map<string, string | Uint8Array>()
  for (const [name, place] of Object.entries(SHARED_FILES)) files.set(place, await source('project', name))
  const game = String(await source(template, 'game.ts'))
    .replace(/(?<=^ {2}title: ).*(?=,$)/m, () => quoted(title))
    .replace(/(?<=^ {2}physics: ).*(?=,$)/m, () => quoted(physics))
  files.set('game.ts', game)
  files.set('game.test.ts', await source(template, 'game.test.ts'))
  files.set('README.md', `# ${title.replace(/[\\`*_<>[\]#&]/g, '\\$&')}\n\n${files.get('README.md')}`)
  files.set('package.json', await packageFile(fileNameOf(basename(folder)), tarball))
  files.set(tarball, await packRunningCopy())
  try {
    for (const [path, content] of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true })
      await writeFile(join(folder, path), content, { flag: 'wx' })
    }
  } catch (error) {
    throw new EvenstepError(`Could not write the project: ${explainDiskFault(error, folder)}`)
  }
}

/** 'space-rocks' becomes 'Space Rocks'. */
function titleOf(folderName: string): string {
  const words = folderName.split(/[-_\s\p{Cc}]+/u).filter(Boolean)
  return words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ') || 'My Game'
}

function quoted(words: string): string {
  return `'${words.replace(/['\\]/g, '\\$&')}'`
}

async function packageFile(name: string, tarball: string): Promise<string> {
  // The versions that this copy's own tests ran with.
  const tested = JSON.parse(await readFile(join(packageRoot, 'package.json'), 'utf8')).devDependencies
  const { typescript, vitest } = tested
  const fields = {
    name,
    version: '0.1.0',
    private: true,
    type: 'module',
    scripts: {
      dev: 'evenstep dev',
      start: 'evenstep play',
      test: 'tsc && vitest run --testTimeout 60000',
      build: 'evenstep build',
      package: 'evenstep package',
    },
    devDependencies: { '@types/node': tested['@types/node'], evenstep: `file:${tarball}`, typescript, vitest },
  }
  return `${JSON.stringify(fields, null, 2)}\n`
}
