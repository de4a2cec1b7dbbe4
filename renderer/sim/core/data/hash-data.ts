import { type ClassNames, kindOf } from './data-kind.ts'
import type { Handle } from './handle.ts'
import { bytesOf } from './pages.ts'

/** Words that tell apart values whose contents are alike. */
const [NULL, UNDEFINED, SEEN, OPAQUE, NOT_A_NUMBER, END] = [1, 2, 3, 4, 5, 6]

const number = new Float64Array(1)
const words = new Int32Array(number.buffer)

/** Hashes data of any depth, the same on every runtime. Within one pass, an object counts only where it is first met. */
export class DataHasher {
  /** How many values this pass has read: a measure of its cost. */
  cost: number = 0
  /** An instance of a class that is not listed, if this pass met one. */
  unlisted: object | undefined
  private readonly sum: Int32Array = new Int32Array(1)
  private readonly passes: WeakMap<object, number> = new WeakMap()
  private readonly waiting: object[] = []
  private readonly classes: ClassNames
  private pass: number = 0

  constructor(classes: ClassNames) {
    this.classes = classes
  }

  startPass(): void {
    this.pass++
    this.cost = 0
    this.unlisted = undefined
  }

  hash(value: unknown): number {
    this.sum[0] = 0x811c9dc5
    this.add(value)
    while (this.waiting.length > 0) this.addContents(this.waiting.pop() as object)
    return this.sum[0]
  }

  private mix(word: number): void {
    const mixed = Math.imul(this.sum[0] ^ word, 0x85ebca6b)
    this.sum[0] = mixed ^ (mixed >>> 15)
  }

  private add(value: unknown): void {
    this.cost++
    if (typeof value === 'number') {
      // Adding 0 turns −0 into 0.
      number[0] = value + 0
      this.mix(Number.isNaN(value) ? NOT_A_NUMBER : words[0])
      if (!Number.isNaN(value)) this.mix(words[1])
    } else if (typeof value === 'string' || typeof value === 'bigint' || typeof value === 'boolean') {
      const text = String(value)
      for (let at = 0; at < text.length; at++) this.mix(text.charCodeAt(at))
      this.cost += text.length >> 3
      this.mix(END)
    } else if (typeof value !== 'object') this.mix(value === undefined ? UNDEFINED : OPAQUE)
    else if (value === null) this.mix(NULL)
    else if (this.passes.get(value) === this.pass) this.mix(SEEN)
    else {
      this.passes.set(value, this.pass)
      this.waiting.push(value)
      this.mix(END)
    }
  }

  private addContents(object: object): void {
    const kind = kindOf(object, this.classes)
    if (kind === 'object' || kind === 'instance') {
      for (const key in object) {
        this.add(key)
        this.add((object as Record<string, unknown>)[key])
      }
    } else if (kind === 'array')
      for (let at = 0; at < (object as unknown[]).length; at++) this.add((object as unknown[])[at])
    else if (kind === 'set') for (const item of object as Set<unknown>) this.add(item)
    else if (kind === 'map') {
      for (const [key, item] of object as Map<unknown, unknown>) {
        this.add(key)
        this.add(item)
      }
    } else if (kind === 'date') this.add((object as Date).getTime())
    else if (kind === 'handle') this.add((object as Handle).alive ? (object as Handle).id : -(object as Handle).id)
    else if (kind === 'bytes') {
      const bytes = bytesOf(object as ArrayBuffer)
      for (let at = 0; at < bytes.length; at++) this.mix(bytes[at])
      this.cost += bytes.length >> 3
    } else this.unlisted ??= object
    this.mix(END)
  }
}
