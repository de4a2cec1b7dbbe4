import fc from 'fast-check'

/** Messages for a host that holds `game`: right ones, right ones with a field or an argument spoiled, and anything. */
export function hostMessages(game) {
  const slot = fc.constantFrom('a', 'b', 'con', '../../out', '/tmp/out', '..\\out', '', '__proto__')
  const id = fc.constantFrom(game, game, game, '../other')
  const namespace = fc.constantFrom('saves', 'settings', '..')
  const call = (service, method, ...args) => fc.tuple(...args).map((args) => ({ service, method, args }))
  const right = fc.oneof(
    call('storage', 'list', id, namespace),
    call('storage', 'read', id, namespace, slot),
    call('storage', 'remove', id, namespace, slot),
    call('storage', 'write', id, namespace, slot, fc.string()),
    call('log', 'write', fc.constant('info'), fc.string()),
    call('replays', 'keep', id, fc.constantFrom('crash', 'run', '../up'), fc.string()),
  )
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('constructor', '__proto__'))
  const spoiled = fc
    .tuple(right, fc.constantFrom('service', 'method', 'args', 'constructor', 0, 1, 2, 3), odd)
    .map(([message, key, value]) =>
      typeof key === 'string'
        ? { ...message, [key]: value }
        : { ...message, args: message.args.toSpliced(key, 1, value) },
    )
  return fc.oneof(right, spoiled, odd)
}
