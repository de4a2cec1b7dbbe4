const NONE: readonly never[] = Object.freeze([])

/** Members by key, in the order of their adding. */
export class Groups<Key, Member> {
  private readonly groups: Map<Key, { members: Set<Member>; list: readonly Member[] | undefined }> = new Map()

  add(key: Key, member: Member): void {
    const group = this.groups.get(key) ?? { members: new Set(), list: undefined }
    this.groups.set(key, group)
    group.members.add(member)
    group.list = undefined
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
    group.list ??= [...group.members]
    return group.list
  }

  clear(): void {
    this.groups.clear()
  }
}
