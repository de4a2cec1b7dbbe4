import fc from 'fast-check'

/** Messages for a host that holds `game`: right ones, right ones with a field spoiled, and anything at all. */
export function hostMessages(game) {
  const slot = fc.constantFrom('a', 'b', 'con', '../../out', '/tmp/out', '..\\out', '', '__proto__')
  const place = {
    game: fc.constantFrom(game, game, game, '../other'),
    shelf: fc.constantFrom('saves', 'settings', '..'),
  }
  const right = fc.oneof(
    fc.record({ kind: fc.constant('list'), ...place }),
    fc.record({ kind: fc.constantFrom('read', 'remove'), ...place, slot }),
    fc.record({ kind: fc.constant('write'), ...place, slot, text: fc.string() }),
    fc.record({ kind: fc.constant('log'), level: fc.constant('info'), message: fc.string() }),
    fc.record({
      kind: fc.constant('keepReplay'),
      game: place.game,
      reason: fc.constantFrom('crash', 'run', '../up'),
      base64: fc.string(),
    }),
  )
  const field = fc.constantFrom('kind', 'game', 'shelf', 'slot', 'text', 'level', 'on', 'constructor')
  const spoiled = fc
    .tuple(right, field, fc.jsonValue({ maxDepth: 2 }))
    .map(([message, key, value]) => ({ ...message, [key]: value }))
  return fc.oneof(right, spoiled, fc.jsonValue({ maxDepth: 2 }))
}
