import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CODES } from '../../renderer/sim/api/codes.ts'
import { CONTROLS, edges, padWith, rig } from './rig.ts'

describe('edges', () => {
  test('a press is pressed in one tick, held until it ends, and released in one tick', () => {
    const { latch, tick } = rig()
    latch.setKey('Space', true)
    const seen = [edges(tick(), 'jump'), edges(tick(), 'jump')]
    latch.setKey('Space', false)
    expect([...seen, edges(tick(), 'jump'), edges(tick(), 'jump')]).toEqual(['pressed held', 'held', 'released', ''])
  })

  test('a tap shorter than one tick is seen once', () => {
    const { latch, tick } = rig()
    latch.setKey('Space', true)
    latch.setKey('Space', false)
    expect([edges(tick(), 'jump'), edges(tick(), 'jump')]).toEqual(['pressed held released', ''])
  })

  test('a tap shorter than one tick moves an axis for one tick', () => {
    const { latch, tick } = rig()
    latch.setKey('KeyA', true)
    latch.setKey('KeyA', false)
    expect([tick().axis('moveX'), tick().axis('moveX')]).toEqual([-1, 0])
  })

  test('an action with two keys down is released when the last comes up', () => {
    const { latch, tick } = rig()
    latch.setKey('Space', true)
    tick()
    latch.setKey('KeyW', true)
    latch.setKey('Space', false)
    expect(edges(tick(), 'jump')).toBe('held')
    latch.setKey('KeyW', false)
    expect(edges(tick(), 'jump')).toBe('released')
  })

  test('whatever a key does between two ticks, a tick sees an edge exactly if there was one', () => {
    const between = fc.array(fc.array(fc.boolean(), { maxLength: 4 }), { maxLength: 30 })
    const property = fc.property(between, (ticks) => {
      const { latch, tick } = rig()
      let down = false
      for (const events of ticks) {
        const changes = events.filter((event, index) => event !== (events[index - 1] ?? down))
        for (const event of events) latch.setKey('Space', event)
        down = events.at(-1) ?? down
        const input = tick()
        expect(input.pressed('jump')).toBe(changes.includes(true))
        expect(input.released('jump')).toBe(changes.includes(false))
        expect(input.held('jump')).toBe(down || changes.includes(true))
      }
    })
    fc.assert(property, { seed: 1 })
  })

  test('losing the focus releases keys, axes and the pointer, and is told once', () => {
    const { latch, tick } = rig()
    for (const code of ['Space', 'KeyD', 'MouseLeft']) latch.setKey(code, true)
    tick()
    latch.loseFocus()
    const input = tick()
    expect([edges(input, 'jump'), input.axis('moveX'), input.pointer.released]).toEqual(['released', 0, true])
    expect([input.lostFocus, tick().lostFocus]).toEqual([true, false])
  })
})

describe('sticks and triggers', () => {
  const axesAt = (levels, declaration = CONTROLS) => {
    const { latch, tick } = rig(declaration)
    latch.setPad(0, padWith(levels))
    const input = tick()
    return Object.keys(declaration.axes).map((axis) => input.axis(axis))
  }

  test('a stick is still within its dead zone, and rises evenly from its edge to 1', () => {
    for (const level of [0, 0.1, 0.19, 0.21, 0.6, 1])
      expect(axesAt({ LeftStickRight: level })[0]).toBeCloseTo(Math.max(0, (level - 0.2) / 0.8), 6)
  })

  test('the dead zone is round, so a stick keeps its direction and never reaches past 1', () => {
    for (const [reach, length] of [
      [0.25, 0.0625],
      [1.3, 1],
    ]) {
      const [x, y] = axesAt({ LeftStickLeft: reach * Math.cos(0.3), LeftStickDown: reach * Math.sin(0.3) })
      expect(Math.atan2(y, -x)).toBeCloseTo(0.3, 5)
      expect(Math.hypot(x, y)).toBeCloseTo(length, 5)
    }
  })

  test('an axis has its own dead zone, and takes triggers', () => {
    const axes = { gas: { negative: ['PadLT'], positive: ['PadRT'], deadZone: 0.5 } }
    expect(axesAt({ PadLT: 0.4, PadRT: 0.75 }, { axes })).toEqual([0.5])
  })

  test('a trigger that trembles about its threshold presses once', () => {
    const { latch, tick } = rig()
    const seen = [0.45, 0.55, 0.45, 0.55, 0.2].map((PadRT) => {
      latch.setPad(0, padWith({ PadRT }))
      return edges(tick(), 'fire')
    })
    expect(seen).toEqual(['', 'pressed held', 'held', 'held', 'released'])
  })

  test('the device is the one touched last, and a drifting stick does not count', () => {
    const { latch, tick } = rig()
    latch.setPad(0, padWith({ LeftStickLeft: 0.15 }))
    expect(tick()).toMatchObject({ device: 'keys', hasPad: true })
    latch.setPad(0, padWith({ PadA: 1 }))
    expect(tick().device).toBe('pad')
    latch.point(1, 1)
    expect(tick().device).toBe('keys')
  })
})

describe('players', () => {
  const duel = { ...CONTROLS, players: [{}, { actions: { jump: ['Enter'] } }] }
  const jumping = (input) => [input.player(0), input.player(1), input].map((view) => view.held('jump'))

  test.each([
    ['Space', 0, [true, false, true]],
    ['Enter', 0, [false, true, true]],
    ['PadA', 0, [true, false, true]],
    ['PadA', 1, [false, true, true]],
    ['jump', 1, [false, true, true]],
  ])('%s, pressed for player %i, reaches only its owner', (code, player, expected) => {
    const { latch, tick } = rig(duel)
    latch.press(code, player)
    expect(jumping(tick())).toEqual(expected)
  })

  test("asked directly, an axis is the furthest of any player's", () => {
    const { latch, tick } = rig(duel)
    latch.tilt('moveX', 0.25, 0)
    latch.tilt('moveX', -0.5, 1)
    expect(tick().axis('moveX')).toBe(-0.5)
  })
})

describe('rebinding', () => {
  test("a new key replaces the game's keys, and leaves its pad buttons", () => {
    const { latch, tick } = rig()
    latch.rebind([{ player: 0, control: 'jump', code: 'KeyJ' }])
    const jumps = (code) => {
      latch.press(code)
      latch.release(code)
      return tick().pressed('jump')
    }
    expect(['Space', 'KeyW', 'KeyJ', 'PadA'].map(jumps)).toEqual([false, false, true, true])
  })

  test('an action whose key is rebound while it is down is released', () => {
    const { latch, tick } = rig()
    latch.press('Space')
    tick()
    latch.rebind([{ player: 0, control: 'jump', code: 'KeyJ' }])
    expect(edges(tick(), 'jump')).toBe('released')
  })

  test('a binding of a control or a player that the game no longer has is passed over', () => {
    const { latch } = rig()
    latch.rebind([
      { player: 0, control: 'gone', code: 'KeyJ' },
      { player: 3, control: 'jump', code: 'KeyJ' },
    ])
    expect(latch.codesOf(0).flat()).not.toContain('KeyJ')
  })

  test('every code fits the byte that a replay gives it', () => {
    expect(new Set(CODES).size).toBe(CODES.length)
    expect(CODES.length).toBeLessThan(255)
  })
})

describe('bad input', () => {
  test.each([
    [{ actions: { jump: ['Spacebar'] } }, "defineGame actions.jump: unknown code 'Spacebar'. Did you mean 'Space'?"],
    [{ actions: { jump: 'Space' } }, "defineGame: actions.jump needs a list, got 'Space'."],
    [{ axes: { move: { left: [] } } }, "unknown option 'axes.move.left'"],
    [{ axes: { move: { deadZone: Number.NaN } } }, 'axes.move.deadZone needs a number from 0 to 0.9, got NaN'],
    [{ players: 9 }, 'players needs a whole number from 1 to 8, got 9'],
    [{ players: [] }, 'players.length needs a whole number from 1 to 8, got 0'],
    [{ actions: { jump: [] }, players: [{ actions: { jmup: [] } }] }, "Did you mean 'jump'?"],
    [{ actions: { 'move+': [] }, axes: { move: {} } }, 'names other than those of the ends of an axis'],
    [{ actions: Object.fromEntries(Array.from({ length: 257 }, (_, at) => [`a${at}`, []])) }, 'at most 256 names'],
  ])('a wrong declaration is named: %#', (declaration, message) => {
    expect(() => rig(declaration)).toThrow(message)
  })

  const MEANT = { w: 'KeyW', Left: 'ArrowLeft', Shift: 'ShiftLeft', 1: 'Digit1', Ctrl: 'ControlLeft', Esc: 'Escape' }
  test.each(Object.entries(MEANT))("the key that prints '%s' is suggested as '%s'", (typed, meant) => {
    expect(() => rig({ actions: { go: [typed] } })).toThrow(`Did you mean '${meant}'?`)
  })

  test('a typo in a game or a script suggests the nearest name, and changes nothing', () => {
    const { latch, input, tick } = rig()
    expect(() => input.pressed('jmup')).toThrow("input.pressed: unknown action 'jmup'. Did you mean 'jump'?")
    expect(() => input.axis('movex')).toThrow("Did you mean 'moveX'?")
    expect(() => input.player(1)).toThrow('input.player: index needs a whole number from 0 to 0, got 1.')
    expect(() => latch.press('fier')).toThrow("Did you mean 'fire'?")
    expect(() => latch.tilt('moveX', 2)).toThrow('tilt: value needs a number from -1 to 1, got 2.')
    expect(() => latch.point(5, Number.NaN)).toThrow('point: screenY needs a finite number')
    expect(tick().frame.every((number) => number === 0)).toBe(true)
  })
})
