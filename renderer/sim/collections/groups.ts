const NONE: readonly never[] = Object.freeze([])

interface Group<Member> {
  members: Set<Member>
  list: readonly Member[] | undefined
  /** The greatest rank that has been added, and whether a lesser one was added after it. */
  lastRank: number
  unsorted: boolean
}

/** Members by key, in the order of their rank, or else of their adding. */
export class Groups<Key, Member> {
  private readonly groups: Map<Key, Group<Member>> = new Map()
  private readonly rankOf: (member: Member) => number

  constructor(rankOf: (member: Member) => number = () => 0) {
    this.rankOf = rankOf
  }

  add(key: Key, member: Member): void {
    const group = this.groups.get(key) ?? { members: new Set(), list: undefined, lastRank: 0, unsorted: false }
    const rank = this.rankOf(member)
    this.groups.set(key, group)
    group.members.add(member)
    group.list = undefined
    if (rank < group.lastRank) group.unsorted = true
    else group.lastRank = rank
  }

  delete(key: Key, member: Member): void {
    const group = this.groups.get(key)
    if (!group?.members.delete(member)) return
    group.list = undefined
    if (group.members.size === 0) this.groups.delete(key)
  }

  /** A list that later changes leave alone. It is the same list for as long as nothing changes. */
  list(key: Key): readonly Member[] {
    const group = this.groups.get(key)
    if (!group) return NONE
    if (group.unsorted) this.sort(group)
    group.list ??= [...group.members]
    return group.list
  }

  clear(): void {
    this.groups.clear()
  }

  private sort(group: Group<Member>): void {
    const sorted = [...group.members].sort((a, b) => this.rankOf(a) - this.rankOf(b))
    group.members = new Set(sorted)
    group.lastRank = this.rankOf(sorted[sorted.length - 1])
    group.unsorted = false
  }
}
