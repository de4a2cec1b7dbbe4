import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { either, show, suggest } from '../../renderer/sim/errors/wording.ts'
import { packageRoot } from '../installation.ts'

/** Where a folder keeps its game, in the order tried. */
const GAME_FILES = ['game.ts', 'game.js', 'src/game.ts', 'src/game.js']
/** Also tried in a folder that was named, but not in the current one: most folders with these are not games. */
const INDEX_FILES = ['index.ts', 'index.js', 'src/index.ts', 'src/index.js']
const CODE_FILE = /\.m?[jt]s$/i
const MAP_FILE = /\.(tm[xj]|world|ldtk)$/i
/** Both editors also save under these endings. Such a file is a map if it has one of their marks. */
const DATA_FILE = /\.(json|xml)$/i
const MARK_OF_MAP = /<map\s|"(tilesets|jsonVersion)"\s*:/

export interface GameLocation {
  /** A sample's name, a project's name in its package.json, or else the full path of the file. */
  readonly id: string
  readonly kind: 'sample' | 'project' | 'file' | 'map'
  /** The module whose default export is the game, or the map. The paths of assets start from its folder. */
  readonly file: string
  /** The folder of the package.json, for a project. */
  readonly project?: string
}

export function samples(): GameLocation[] {
  const folder = join(packageRoot, 'games')
  return (existsSync(folder) ? readdirSync(folder).sort() : [])
    .map((id): GameLocation => ({ id, kind: 'sample', file: join(folder, id, 'game.ts') }))
    .filter(({ file }) => existsSync(file))
}

/** The game of the current folder, if it has one. */
export function currentGame(): GameLocation | undefined {
  const file = firstFileIn('.', GAME_FILES)
  return file ? locationOf(file) : undefined
}

/** Takes a sample's name, a folder or a file. With none of them, the game of the current folder. */
export function locateGame(name: string | undefined): GameLocation {
  const location = locateGameOrMap(name)
  if (location.kind !== 'map') return location
  throw new EvenstepError(`${name} is a map, which only 'play' and 'shot' take. Name a game.`)
}

export function locateGameOrMap(name: string | undefined): GameLocation {
  const sampleNames = samples().map(({ id }) => id)
  if (name === undefined) {
    const game = currentGame()
    if (game) return game
    throw new EvenstepError(`This folder has no game.ts. Name a folder, a file, or a sample: ${either(sampleNames)}.`)
  }
  const facts = existsSync(name) ? statSync(name) : undefined
  if (facts?.isFile() && isMap(name)) return { id: resolve(name), kind: 'map', file: resolve(name) }
  if (facts?.isFile() && CODE_FILE.test(name)) return locationOf(name)
  const inFolder = facts?.isDirectory() && firstFileIn(name, [...GAME_FILES, ...INDEX_FILES])
  if (inFolder) return locationOf(inFolder)
  const sample = samples().find(({ id }) => id === name)
  if (sample) return sample
  if (facts?.isDirectory())
    throw new EvenstepError(`The folder ${name} has no game.ts or game.js. Name the game's file.`)
  if (facts) throw new EvenstepError(`${name} is not a game. Name a .ts or .js file, a folder or a sample.`)
  if (/[./\\]/.test(name)) throw new EvenstepError(`There is no file or folder ${resolve(name)}.`)
  throw new EvenstepError(`Unknown game ${show(name)}. ${suggest(name, sampleNames)}`)
}

function isMap(file: string): boolean {
  return MAP_FILE.test(file) || (DATA_FILE.test(file) && MARK_OF_MAP.test(readFileSync(file, 'utf8')))
}

function firstFileIn(folder: string, paths: readonly string[]): string | undefined {
  return paths.map((path) => join(folder, path)).find((file) => existsSync(file))
}

/** A game has the same id however it was named, so that it finds its saves. */
function locationOf(path: string): GameLocation {
  const file = realpathSync(path)
  const sample = samples().find((candidate) => candidate.file === file)
  if (sample) return sample
  const project = basename(dirname(file)) === 'src' ? dirname(dirname(file)) : dirname(file)
  const name = firstFileIn(project, [...GAME_FILES, ...INDEX_FILES]) === file && packageNameIn(project)
  return name ? { id: name, kind: 'project', file, project } : { id: file, kind: 'file', file }
}

function packageNameIn(folder: string): string | undefined {
  const file = join(folder, 'package.json')
  if (!existsSync(file)) return undefined
  try {
    const { name } = JSON.parse(new TextDecoder().decode(readFileSync(file)))
    return typeof name === 'string' ? name : undefined
  } catch (error) {
    throw new EvenstepError(`${file} cannot be read: ${messageOf(error)}`)
  }
}
