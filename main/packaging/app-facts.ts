// What an app is called. A title is any text at all, so no file is ever named by it.
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { imageSize } from '../../renderer/sim/assets/image-size.ts'
import { record, refuse, text } from '../../renderer/sim/errors/check.ts'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { ownVersion, packageRoot } from '../installation.ts'
import { folderNameOf } from '../storage/folder-name.ts'

const VERSION = /^\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?$/
/** What macOS asks for. */
const MIN_ICON_PX = 512
const MAX_NAME_LENGTH = 60
/** Electron's own folders, which lie beside the program, and the data folder of games in development. */
const TAKEN_NAMES = ['resources', 'locales', 'evenstep']

export interface AppFacts {
  /** For the program and its files: lower-case letters, digits and `-`. */
  readonly name: string
  readonly dataFolder: string
  /** The title and the description, each on one line. */
  readonly title: string
  /** The tags of the game's languages. */
  readonly languages: readonly string[]
  readonly description: string
  readonly version: string
  readonly author: { readonly name: string; readonly email?: string } | undefined
  readonly homepage: string | undefined
  /** The path of a square PNG. */
  readonly icon: string
  /** The folder of the project, or of a game that has none. */
  readonly folder: string
  /** The `build` of its package.json, for electron-builder. */
  readonly build: Readonly<Record<string, unknown>>
}

/** The id under which a release keeps its saves. That of a loose file is a path, which must not be shipped. */
export function releaseId({ id, kind, file }: GameLocation): string {
  if (kind !== 'file') return id
  const stem = basename(file, extname(file))
  const folders = dirname(file).split(/[/\\]/)
  return ['game', 'index'].includes(stem) ? (folders.findLast((name) => name !== 'src') ?? stem) || stem : stem
}

export function appFactsOf(game: GameLocation, title: string, languages: readonly string[] = []): AppFacts {
  const place = join(game.project ?? '', 'package.json')
  const fields = game.project ? JSON.parse(new TextDecoder().decode(readFileSync(place))) : {}
  const optional = (key: string): string | undefined =>
    fields[key] === undefined ? undefined : oneLine(text(place, key, fields[key])) || undefined
  const version = optional('version') ?? (game.kind === 'sample' ? ownVersion() : '1.0.0')
  if (!VERSION.test(version)) refuse(place, 'version', "three numbers, as in '1.0.0'", version)
  const id = releaseId(game)
  const name = fileNameOf(id)
  return {
    name,
    dataFolder: TAKEN_NAMES.includes(id) ? name : folderNameOf(id),
    title: oneLine(title) || name,
    languages,
    description: optional('description') ?? (oneLine(title) || name),
    version,
    author: authorOf(place, fields.author),
    homepage: optional('homepage'),
    icon: iconOf(game),
    folder: game.project ?? dirname(game.file),
    build: record(place, 'build', fields.build ?? {}),
  }
}

/** A name that npm, Debian and every file system take. */
export function fileNameOf(words: string): string {
  const plain = words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, MAX_NAME_LENGTH)
  const name = folderNameOf(plain.match(/[a-z0-9]+/g)?.join('-') ?? words)
  return name.length < 2 || TAKEN_NAMES.includes(name) ? `${name}-game` : name
}

function oneLine(words: string): string {
  return words.replace(/[\s\p{Cc}]+/gu, ' ').trim()
}

/** npm takes an object, or 'Name <email> (url)'. */
function authorOf(place: string, value: unknown): AppFacts['author'] {
  if (!value) return undefined
  const { name = '', email = '' } =
    typeof value === 'string'
      ? { name: value.split(/[<(]/)[0], email: /<([^<>]*)>/.exec(value)?.[1] }
      : record(place, 'author', value)
  const author = { name: oneLine(text(place, 'author.name', name)), email: oneLine(text(place, 'author.email', email)) }
  return author.name ? { name: author.name, email: author.email || undefined } : undefined
}

function iconOf({ file, project }: GameLocation): string {
  const icon = [dirname(file), project ?? dirname(file)].map((folder) => join(folder, 'icon.png')).find(existsSync)
  if (!icon) return join(packageRoot, 'templates', 'project', 'icon.png')
  const bytes = readFileSync(icon)
  const [width, height] = imageSize(icon, bytes)
  if (bytes.toString('latin1', 1, 4) === 'PNG' && width === height && width >= MIN_ICON_PX) return icon
  throw new EvenstepError(
    `${icon} needs to be a square PNG of ${MIN_ICON_PX} pixels or more, got ${width} × ${height}.`,
  )
}
