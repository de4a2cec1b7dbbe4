import type { Look } from '../api/look.ts'

/** Looks that keep changing, such as a score, must not fill the memory. */
const MAX_NODES = 16_384
const LIST = Symbol('list')

/** Holds what was made of one look, if anything has been yet. */
export interface CacheNode<Value> {
  value: Value | undefined
  children: Map<unknown, CacheNode<Value>> | undefined
}

/**
 * Finds what was made of an equal look before. It is a trie of the look's own keys and values, so a lookup makes no
 * garbage, and a value that no check has seen never matches one that passed.
 */
export class LookCache<Value> {
  private root: CacheNode<Value> = { value: undefined, children: undefined }
  private nodes: number = 0

  /** `context` is whatever else the result depends on. */
  nodeFor(look: Look, context: string): CacheNode<Value> {
    if (this.nodes > MAX_NODES) {
      this.root = { value: undefined, children: undefined }
      this.nodes = 0
    }
    let node = this.child(this.root, context)
    for (const key in look) {
      const value: unknown = look[key as keyof Look]
      if (value === undefined) continue
      node = this.child(node, key)
      if (!Array.isArray(value)) node = this.child(node, value)
      else {
        node = this.child(this.child(node, LIST), value.length)
        // No option takes a longer list, and its check refuses one.
        for (let at = 0; at < Math.min(value.length, 4); at++) node = this.child(node, value[at])
      }
    }
    return node
  }

  private child(parent: CacheNode<Value>, key: unknown): CacheNode<Value> {
    parent.children ??= new Map()
    let node = parent.children.get(key)
    if (!node) {
      node = { value: undefined, children: undefined }
      parent.children.set(key, node)
      this.nodes++
    }
    return node
  }
}
