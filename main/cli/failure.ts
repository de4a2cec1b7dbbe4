import { sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isEvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { ownFile } from '../installation.ts'

const OWN_FOLDERS = ['main', 'renderer', 'physics-adapters', 'math', 'conformance', 'bin'].map(
  (folder) => ownFile(folder) + sep,
)
const FRAME = /^\s+at (?:async )?(?:(.+?) \()?(.+?):(\d+):(\d+)\)?$/

interface Frame {
  readonly name: string | undefined
  readonly place: string
}

/** One message. It has a stack only if the game's own code threw, and then only the game's part of that. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return `The game threw: ${messageOf(error)}`
  if (process.env.EVENSTEP_DEBUG) return error.stack ?? error.message
  const frames = (error.stack ?? '').split('\n').flatMap((line) => gameFrame(line) ?? [])
  if (frames.length === 0) return error.message
  const heading = `${error.name}: ${error.message}`
  if (isEvenstepError(error)) return `${error.message} (${frames[0].place})`
  const lines = frames.map(({ name, place }) => `    at ${name ? `${name} (${place})` : place}`)
  return [heading, ...lines].join('\n')
}

function gameFrame(line: string): Frame | undefined {
  const [, name, where, row, column] = FRAME.exec(line) ?? []
  if (!where) return undefined
  const file = where.startsWith('file://') ? fileURLToPath(where) : where
  // In a stack from a page, our own frames are URLs.
  const isOurs = file.includes('://') || OWN_FOLDERS.some((folder) => file.startsWith(folder))
  const isLibrary = file.startsWith('node:') || /node_modules[/\\](?!evenstep[/\\]games)/.test(file)
  return isOurs || isLibrary ? undefined : { name, place: `${file}:${row}:${column}` }
}
