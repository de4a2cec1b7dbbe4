/**
 * A set in the order of its members' ranks, which differ. It is made for members that come in rising order and go in
 * any: adding is a push, and deleting is a binary search that leaves a hole. That is several times quicker than `Set`.
 */
export class RankedSet<Member> {
  private members: (Member | undefined)[] = []
  private ranks: number[] = []
  private holes: number = 0
  /** All before this index are holes. */
  private start: number = 0
  private isSorted: boolean = true

  get size(): number {
    return this.members.length - this.holes
  }

  /** The member must not be there yet. */
  add(member: Member, rank: number): void {
    const { members, ranks } = this
    if (ranks.length > 0 && rank <= ranks[ranks.length - 1]) this.isSorted = false
    members.push(member)
    ranks.push(rank)
  }

  /** Whether it was there. */
  delete(member: Member, rank: number): boolean {
    this.sort()
    const { members, ranks } = this
    let low = this.start
    for (let high = ranks.length - 1; low < high; ) {
      const middle = (low + high) >> 1
      if (ranks[middle] < rank) low = middle + 1
      else high = middle
    }
    if (members[low] !== member) return false
    members[low] = undefined
    if (2 * ++this.holes > members.length) this.closeHoles()
    return true
  }

  first(): Member | undefined {
    this.sort()
    const { members } = this
    while (this.start < members.length && members[this.start] === undefined) this.start++
    return members[this.start]
  }

  toArray(): Member[] {
    this.sort()
    this.closeHoles()
    return this.members.slice() as Member[]
  }

  private closeHoles(): void {
    if (this.holes === 0) return
    const { members, ranks } = this
    let kept = 0
    for (let at = 0; at < members.length; at++) {
      if (members[at] === undefined) continue
      members[kept] = members[at]
      ranks[kept++] = ranks[at]
    }
    members.length = ranks.length = kept
    this.holes = this.start = 0
  }

  private sort(): void {
    if (!this.isSorted) this.reorder()
  }

  private reorder(): void {
    this.closeHoles()
    const { members, ranks } = this
    const order = ranks.map((_, at) => at).sort((a, b) => ranks[a] - ranks[b])
    this.members = order.map((at) => members[at])
    this.ranks = order.map((at) => ranks[at])
    this.isSorted = true
  }
}
