/** Records in a page. Fewer would copy less after a change, and leave more pages to compare. */
const PAGE_SIZE = 64

/** Numbered records of equal width, in pages that snapshots share. */
export type Pages = readonly Float64Array[]

/**
 * Copy-on-write snapshots of numbered records that seldom change. It remembers which pages are as they were when last
 * saved or restored, so both cost in proportion to what has changed.
 */
export class SavedPages {
  private readonly width: number
  /** Undefined where a record has changed since. */
  private clean: (Float64Array | undefined)[] = []

  /** `width` is how many numbers a record has. */
  constructor(width: number) {
    this.width = width
  }

  /** Call whenever a record changes. */
  touch(record: number): void {
    const page = (record / PAGE_SIZE) | 0
    if (page < this.clean.length) this.clean[page] = undefined
  }

  touchAll(): void {
    this.clean.length = 0
  }

  /** Saves the records below `count`. `write` is called for those of each changed page, which starts as zeros. */
  save(count: number, write: (record: number, page: Float64Array, at: number) => void): Pages {
    const { clean, width } = this
    clean.length = Math.ceil(count / PAGE_SIZE)
    for (let index = 0; index < clean.length; index++) {
      if (clean[index]) continue
      const first = index * PAGE_SIZE
      const page = new Float64Array(width * PAGE_SIZE)
      for (let at = 0; at < PAGE_SIZE && first + at < count; at++) write(first + at, page, width * at)
      clean[index] = page
    }
    return clean.slice() as Pages
  }

  /** Visits each record below `count` that may differ from its copy in `pages`, or has none. */
  forEachChanged(pages: Pages, count: number, visit: (record: number) => void): void {
    for (let first = 0, index = 0; first < count; first += PAGE_SIZE, index++) {
      if (index < pages.length && pages[index] === this.clean[index]) continue
      for (let record = first; record < Math.min(count, first + PAGE_SIZE); record++) visit(record)
    }
  }

  /** Calls `read` for each record below `count` that may differ from its copy in `pages`. */
  restore(pages: Pages, count: number, read: (record: number, page: Float64Array, at: number) => void): void {
    this.forEachChanged(pages, Math.min(count, pages.length * PAGE_SIZE), (record) =>
      read(record, pages[(record / PAGE_SIZE) | 0], this.width * (record % PAGE_SIZE)),
    )
    this.clean = pages.slice()
  }
}
