import { flag, list, oneOf, type Pair, pair, record, refuse, text, whole, within } from '../../../errors/check.ts'
import { FARTHEST_PX } from '../model/limits.ts'

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i

/** An element of a Tiled or LDtk file, in the form of its JSON. XML spells every value as text, so text is taken for any. */
export class Fields {
  /** Starts an error about it. */
  readonly place: string
  /** The file that its paths are relative to. */
  readonly file: string
  readonly values: Readonly<Record<string, unknown>>

  constructor(place: string, file: string, values: unknown) {
    this.place = place
    this.file = file
    this.values = record(place, 'it', values)
  }

  /** The same element under another name. */
  at(place: string): Fields {
    return new Fields(place, this.file, this.values)
  }

  has(key: string): boolean {
    return this.values[key] !== undefined
  }

  number(key: string, fallback?: number, least: number = -FARTHEST_PX, most: number = FARTHEST_PX): number {
    return within(this.place, key, asNumber(this.values[key] ?? fallback), least, most)
  }

  whole(key: string, fallback: number | undefined, least: number, most?: number): number {
    return whole(this.place, key, asNumber(this.values[key] ?? fallback), least, most)
  }

  pair(key: string): Pair {
    const [x, y] = pair(this.place, key, this.values[key]).map((value) =>
      within(this.place, key, value, -FARTHEST_PX, FARTHEST_PX),
    )
    return [x, y]
  }

  text(key: string, fallback?: string): string {
    return text(this.place, key, this.values[key] ?? fallback)
  }

  flag(key: string, fallback: boolean = false): boolean {
    const value = this.values[key] ?? fallback
    if (value === '1' || value === 1 || value === 'true') return true
    if (value === '0' || value === 0 || value === 'false') return false
    return flag(this.place, key, value)
  }

  /** The first of `known` unless given. */
  choice<Name extends string>(key: string, known: readonly Name[]): Name {
    return oneOf(this.place, key, this.text(key, '') || known[0], known)
  }

  /** As in CSS, which has the alpha last where Tiled has it first. */
  colour(key: string): string | undefined {
    const value = this.text(key, '')
    if (value === '') return undefined
    const digits = /^#?([\da-f]{2})?([\da-f]{6})$/.exec(value.toLowerCase())
    return digits ? `#${digits[2]}${digits[1] ?? ''}` : refuse(this.place, key, '#RRGGBB or #AARRGGBB', value)
  }

  /** An empty one where it is left out. */
  child(key: string): Fields {
    return new Fields(this.place, this.file, record(this.place, key, this.values[key] ?? {}))
  }

  list(key: string): readonly unknown[] {
    return list(this.place, key, this.values[key] ?? [])
  }

  *children(key: string): Generator<Fields> {
    for (const value of this.list(key))
      yield new Fields(this.place, this.file, record(this.place, `each of ${key}`, value))
  }
}

function asNumber(value: unknown): unknown {
  return typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value
}
