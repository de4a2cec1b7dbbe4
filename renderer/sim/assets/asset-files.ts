import type { Pair } from '../errors/check.ts'
import { EvenstepError, isEvenstepError, messageOf } from '../errors/evenstep-error.ts'
import type { ReadFile } from './assets.ts'
import { imageSize } from './image-size.ts'
import { isAbsolute, joinPath, LISTING, resolvePath } from './paths.ts'

const MAX_TEXT_MEGABYTES = 64

/** Reads each of a game's files once. `by` is the asset or the file that refers to it, and starts any error. */
export class AssetFiles {
  readonly loaded: Map<string, Uint8Array> = new Map()
  readonly #reading: Map<string, Promise<Uint8Array>> = new Map()
  readonly #read: ReadFile

  constructor(read: ReadFile) {
    this.#read = read
  }

  async bytes(by: string, path: string, mayBeEmpty: boolean = false): Promise<Uint8Array> {
    let bytes: Uint8Array
    try {
      const reading = this.#reading.get(path) ?? this.#read(path)
      this.#reading.set(path, reading)
      bytes = await reading
    } catch (error) {
      if (isEvenstepError(error)) throw new EvenstepError(`${by}: ${error.message}`)
      const { code } = (error ?? {}) as { code?: string }
      const cause = code === 'ENOENT' ? 'is missing' : `cannot be read (${messageOf(error)})`
      throw new EvenstepError(`${by}: '${path}' ${cause}. Put the file in the game's folder, or mend the path.`)
    }
    if (bytes.length === 0 && !mayBeEmpty) throw new EvenstepError(`${by}: '${path}' is empty. Save it again.`)
    this.loaded.set(path, bytes)
    return bytes
  }

  async imageSize(by: string, path: string): Promise<Pair> {
    return imageSize(`${by}: '${path}'`, await this.bytes(by, path))
  }

  /**
   * The path of the image that the file `referrer` names. Editors may write a path of the artist's machine, so the image
   * of that name beside the file will do too, and after that any of `others`.
   */
  async findImage(by: string, referrer: string, named: string, others: readonly string[] = []): Promise<string> {
    const beside = isAbsolute(joinPath(referrer, named)) || others.length > 0 ? named.split(/[/\\]/).slice(-1) : []
    const errors: unknown[] = []
    for (const candidate of new Set([named, ...beside, ...others])) {
      try {
        const path = resolvePath(by, referrer, candidate)
        await this.bytes(by, path)
        return path
      } catch (error) {
        errors.push(error)
      }
    }
    throw errors[0]
  }

  /** The names of the files in a file's folder. The list counts as a file itself, so a package carries it. */
  async namesBeside(by: string, path: string): Promise<string[]> {
    return (await this.text(by, joinPath(path, LISTING))).split('\n')
  }

  async text(by: string, path: string): Promise<string> {
    return decodeText(`${by}: '${path}'`, await this.bytes(by, path))
  }
}

/** A file's text without its byte order mark, and with \n for each line's end. `place` names the file in an error. */
export function decodeText(place: string, bytes: Uint8Array): string {
  if (bytes.length > MAX_TEXT_MEGABYTES * 1024 * 1024)
    throw new EvenstepError(`${place} is larger than ${MAX_TEXT_MEGABYTES} MB, which is the limit.`)
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n')
  } catch {
    throw new EvenstepError(`${place} is not text. Save it as UTF-8.`)
  }
}

/** `place` names the file in the error. */
export function parseJson(place: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new EvenstepError(`${place} is not valid JSON (${messageOf(error).replace(/\s+/g, ' ')}). Save it again.`)
  }
}
