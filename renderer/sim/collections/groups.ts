import { lazyList } from './lazy-list.ts'

const NONE: readonly never[] = Object.freeze([])
/**
 * A loop that changes a group and asks for its length each time would copy it each time. So a group this large, that has
 * been copied this often in one epoch, is listed lazily for the rest of that epoch.
 */
const MIN_LAZY_SIZE = 256
const MAX_COPIES = 16

interface Group<Member> {
  members: Set<Member>
  list: readonly Member[] | undefined
  /** The greatest rank that has been added, and whether a lesser one was added after it. */
  lastRank: number
  unsorted: boolean
  /** How many lists of it have been made in that epoch. */
  copies: number
  epoch: number
  /** While it is listed lazily: its members when that began, and each that was added or deleted since. */
  journal: { readonly start: readonly Member[]; readonly toggled: Member[] } | undefined
}

/** Members by key, in the order of their rank, or else of their adding. */
export class Groups<Key, Member> {
  private readonly groups: Map<Key, Group<Member>> = new Map()
  private readonly rankOf: (member: Member) => number

  constructor(rankOf: (member: Member) => number = () => 0) {
    this.rankOf = rankOf
  }

  add(key: Key, member: Member): void {
    const group = this.groups.get(key) ?? {
      members: new Set(),
      list: undefined,
      lastRank: 0,
      unsorted: false,
      copies: 0,
      epoch: 0,
      journal: undefined,
    }
    const rank = this.rankOf(member)
    this.groups.set(key, group)
    if (!group.members.has(member)) group.journal?.toggled.push(member)
    group.members.add(member)
    group.list = undefined
    if (group.journal && group.journal.toggled.length > group.members.size + group.journal.start.length)
      group.journal = undefined
    if (rank < group.lastRank) group.unsorted = true
    else group.lastRank = rank
  }

  delete(key: Key, member: Member): void {
    const group = this.groups.get(key)
    if (!group?.members.delete(member)) return
    group.journal?.toggled.push(member)
    group.list = undefined
    if (group.members.size === 0) this.groups.delete(key)
  }

  /** A list that later changes leave alone. It is the same list for as long as nothing changes. */
  list(key: Key, epoch?: number): readonly Member[] {
    const group = this.groups.get(key)
    if (!group) return NONE
    if (group.unsorted) this.sort(group)
    group.list ??= epoch === undefined ? [...group.members] : listIn(group, epoch)
    return group.list
  }

  first(key: Key): Member | undefined {
    const group = this.groups.get(key)
    if (group?.unsorted) this.sort(group)
    return group?.list ? group.list[0] : group?.members.values().next().value
  }

  clear(): void {
    this.groups.clear()
  }

  private sort(group: Group<Member>): void {
    const sorted = [...group.members].sort((a, b) => this.rankOf(a) - this.rankOf(b))
    group.members = new Set(sorted)
    group.lastRank = this.rankOf(sorted[sorted.length - 1])
    group.unsorted = false
    group.journal = undefined
  }
}

function listIn<Member>(group: Group<Member>, epoch: number): readonly Member[] {
  if (group.epoch !== epoch) {
    group.epoch = epoch
    group.copies = 0
    group.journal = undefined
  }
  if (++group.copies <= MAX_COPIES || group.members.size < MIN_LAZY_SIZE) return [...group.members]
  group.journal ??= { start: [...group.members], toggled: [] }
  const { start, toggled } = group.journal
  const { length } = toggled
  return lazyList(group.members.size, () => {
    // The lists are being read after all, and then a copy is the cheaper.
    group.copies = 0
    const members = new Set(start)
    for (let at = 0; at < length; at++) if (!members.delete(toggled[at])) members.add(toggled[at])
    return members
  })
}
