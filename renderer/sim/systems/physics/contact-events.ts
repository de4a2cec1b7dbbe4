import { grown } from '../../../../math/grown.ts'
import type { Contact, Parting } from '../../api/world.ts'
import type { SlottedEntity } from '../../core/entities/entity-table.ts'

/** Numbers in a contact's detail: x, y, normal x, normal y, speed. */
export const DETAIL = 5
const NONE: readonly never[] = Object.freeze([])

/** The contacts that began and ended in one tick. They become objects only if the game reads them. */
export class ContactEvents {
  private readonly beganPairs: SlottedEntity[] = []
  private readonly endedPairs: SlottedEntity[] = []
  private details: Float64Array = new Float64Array(16 * DETAIL)
  private beganCount: number = 0
  private endedCount: number = 0
  private beganList: readonly Contact[] | undefined = NONE
  private endedList: readonly Parting[] | undefined = NONE

  get began(): readonly Contact[] {
    this.beganList ??= this.listBegan()
    return this.beganList
  }

  get ended(): readonly Parting[] {
    this.endedList ??= this.listEnded()
    return this.endedList
  }

  begin(a: SlottedEntity, b: SlottedEntity, detail: Float64Array): void {
    const index = this.beganCount++
    this.beganPairs[2 * index] = a
    this.beganPairs[2 * index + 1] = b
    this.details = grown(this.details, this.beganCount * DETAIL)
    for (let i = 0; i < DETAIL; i++) this.details[index * DETAIL + i] = detail[i]
    this.beganList = undefined
  }

  end(a: SlottedEntity, b: SlottedEntity): void {
    const index = this.endedCount++
    this.endedPairs[2 * index] = a
    this.endedPairs[2 * index + 1] = b
    this.endedList = undefined
  }

  /** Replaces the events, or with nothing given empties it. */
  reset(began: readonly Contact[] = NONE, ended: readonly Parting[] = NONE): void {
    this.beganCount = 0
    this.endedCount = 0
    this.beganList = began
    this.endedList = ended
  }

  private listBegan(): Contact[] {
    const list: Contact[] = []
    for (let index = 0; index < this.beganCount; index++) {
      const first = this.beganPairs[2 * index]
      const second = this.beganPairs[2 * index + 1]
      const sign = first.id < second.id ? 1 : -1
      const at = index * DETAIL
      list.push({
        a: sign > 0 ? first : second,
        b: sign > 0 ? second : first,
        x: this.details[at],
        y: this.details[at + 1],
        normalX: sign * this.details[at + 2] + 0,
        normalY: sign * this.details[at + 3] + 0,
        speed: this.details[at + 4],
      })
    }
    return list.sort(bySpawning)
  }

  private listEnded(): Parting[] {
    const list: Parting[] = []
    for (let index = 0; index < this.endedCount; index++) {
      const a = this.endedPairs[2 * index]
      const b = this.endedPairs[2 * index + 1]
      list.push(a.id < b.id ? { a, b } : { a: b, b: a })
    }
    return list.sort(bySpawning)
  }
}

/** Each engine finds contacts in an order of its own. A game sees the same order on all. */
function bySpawning(one: Parting, other: Parting): number {
  const id = (entity: unknown): number => (entity as SlottedEntity).id
  return id(one.a) - id(other.a) || id(one.b) - id(other.b)
}
