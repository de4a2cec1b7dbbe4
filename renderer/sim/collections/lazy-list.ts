/** An array of that length whose items are worked out only once something other than its length is asked of it. */
export function lazyList<Item>(length: number, itemsOf: () => Iterable<Item>): readonly Item[] {
  const items: Item[] = []
  let isFilled = false
  function filled(): Item[] {
    if (!isFilled) for (const item of itemsOf()) items.push(item)
    isFilled = true
    return items
  }
  return new Proxy(items, {
    get: (_, key) => (key === 'length' && !isFilled ? length : Reflect.get(filled(), key)),
    set: (_, key, value) => Reflect.set(filled(), key, value),
    has: (_, key) => key in filled(),
    ownKeys: () => Reflect.ownKeys(filled()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(filled(), key),
  })
}
