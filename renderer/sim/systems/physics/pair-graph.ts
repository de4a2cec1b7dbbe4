import { grown } from '../../../../math/grown.ts'

/**
 * Numbered pairs of slots, each slot with a linked list of the pairs that it is in, all in typed arrays.
 * A pair's two ends are the links `2 * pair` and `2 * pair + 1`.
 */
export class PairGraph {
  /** The slot at each link, or −1 in a free pair. */
  ends: Int32Array = new Int32Array(64)
  /** Pairs below this may be in use. */
  count: number = 0
  private next: Int32Array = new Int32Array(64)
  private previous: Int32Array = new Int32Array(64)
  /** Each slot's first link plus one. */
  private heads: Int32Array = new Int32Array(64)
  private degrees: Int32Array = new Int32Array(64)
  private firstFree: number = -1

  /** The slot's first link, or −1. The slot at the other end of a link is `ends[link ^ 1]`. */
  first(slot: number): number {
    return slot < this.heads.length ? this.heads[slot] - 1 : -1
  }

  after(link: number): number {
    return this.next[link]
  }

  /** The pair of two slots, or −1. It walks the shorter list, so a floor under a thousand boxes costs nothing. */
  find(a: number, b: number): number {
    if (a >= this.heads.length || b >= this.heads.length) return -1
    const from = this.degrees[a] <= this.degrees[b] ? a : b
    const to = a + b - from
    for (let link = this.heads[from] - 1; link >= 0; link = this.next[link]) {
      if (this.ends[link ^ 1] === to) return link >> 1
    }
    return -1
  }

  add(a: number, b: number): number {
    let pair = this.firstFree
    if (pair >= 0) this.firstFree = this.next[2 * pair]
    else {
      pair = this.count++
      this.ends = grown(this.ends, 2 * this.count)
      this.next = grown(this.next, 2 * this.count)
      this.previous = grown(this.previous, 2 * this.count)
    }
    this.link(2 * pair, a)
    this.link(2 * pair + 1, b)
    return pair
  }

  delete(pair: number): void {
    this.unlink(2 * pair)
    this.unlink(2 * pair + 1)
    this.next[2 * pair] = this.firstFree
    this.firstFree = pair
  }

  clear(): void {
    this.count = 0
    this.firstFree = -1
    this.heads.fill(0)
    this.degrees.fill(0)
  }

  private link(link: number, slot: number): void {
    this.heads = grown(this.heads, slot + 1)
    this.degrees = grown(this.degrees, slot + 1)
    const head = this.heads[slot] - 1
    this.ends[link] = slot
    this.next[link] = head
    this.previous[link] = -1
    if (head >= 0) this.previous[head] = link
    this.heads[slot] = link + 1
    this.degrees[slot]++
  }

  private unlink(link: number): void {
    const slot = this.ends[link]
    const next = this.next[link]
    const previous = this.previous[link]
    if (next >= 0) this.previous[next] = previous
    if (previous >= 0) this.next[previous] = next
    else this.heads[slot] = next + 1
    this.ends[link] = -1
    this.degrees[slot]--
  }
}
