import { lazyList } from './lazy-list.ts'
import { RankedSet } from './ranked-set.ts'

const NONE: readonly never[] = Object.freeze([])
/**
 * A loop that changes a group and asks for its length each time would copy it each time. So a group this large, that has
 * been copied this often in one epoch, is listed lazily for the rest of that epoch.
 */
const MIN_LAZY_SIZE = 256
const MAX_COPIES = 16

interface Group<Member> {
  readonly members: RankedSet<Member>
  list: readonly Member[] | undefined
  /** How many lists of it have been made in that epoch. */
  copies: number
  epoch: number
  /** While it is listed lazily: its members when that began, and each that was added or deleted since. */
  journal: { readonly start: readonly Member[]; readonly toggled: Member[] } | undefined
}

/** Members by key, in the order of their rank. No two members of a group have the same rank. */
export class Groups<Key, Member> {
  private readonly groups: Map<Key, Group<Member>> = new Map()
  private readonly rankOf: (member: Member) => number

  constructor(rankOf: (member: Member) => number) {
    this.rankOf = rankOf
  }

  /** The member must not be in that group yet. */
  add(key: Key, member: Member): void {
    let group = this.groups.get(key)
    if (!group) {
      group = { members: new RankedSet(), list: undefined, copies: 0, epoch: 0, journal: undefined }
      this.groups.set(key, group)
    }
    group.members.add(member, this.rankOf(member))
    changed(group, member)
  }

  delete(key: Key, member: Member): void {
    const group = this.groups.get(key)
    if (!group?.members.delete(member, this.rankOf(member))) return
    changed(group, member)
    if (group.members.size === 0) this.groups.delete(key)
  }

  /** A list that later changes leave alone. It is the same list for as long as nothing changes. */
  list(key: Key, epoch?: number): readonly Member[] {
    const group = this.groups.get(key)
    if (!group) return NONE
    group.list ??= epoch === undefined ? group.members.toArray() : this.listIn(group, epoch)
    return group.list
  }

  first(key: Key): Member | undefined {
    return this.groups.get(key)?.members.first()
  }

  clear(): void {
    this.groups.clear()
  }

  private listIn(group: Group<Member>, epoch: number): readonly Member[] {
    if (group.epoch !== epoch) {
      group.epoch = epoch
      group.copies = 0
      group.journal = undefined
    }
    if (++group.copies <= MAX_COPIES || group.members.size < MIN_LAZY_SIZE) return group.members.toArray()
    group.journal ??= { start: group.members.toArray(), toggled: [] }
    const { start, toggled } = group.journal
    const { length } = toggled
    return lazyList(group.members.size, () => {
      // The lists are being read after all, and then a copy is the cheaper.
      group.copies = 0
      const members = new Set(start)
      for (let at = 0; at < length; at++) if (!members.delete(toggled[at])) members.add(toggled[at])
      return [...members].sort((a, b) => this.rankOf(a) - this.rankOf(b))
    })
  }
}

function changed<Member>(group: Group<Member>, member: Member): void {
  const { journal } = group
  group.list = undefined
  if (journal && journal.toggled.push(member) > group.members.size + journal.start.length) group.journal = undefined
}
