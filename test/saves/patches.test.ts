// A game is updated after it is sold, and its players' saves come along.
import { describe, expect, test } from 'vitest'
import { startInside } from '../support/start.ts'
import { mapOf, objectLayer, properties, reader, tileLayer } from '../tiled/maps.ts'

/** Plays and saves one build, and restores that in another. Each is a game and its files. */
async function patched([before, oldFiles], [after, newFiles], play = () => {}) {
  const first = await startInside(before, { read: reader(oldFiles ?? {}) })
  play(first)
  first.context.saves.saveGame('quick')
  first.step()
  const second = await startInside(after, { read: reader(newFiles ?? {}), slots: first.slots })
  second.context.saves.restoreGame('quick')
  second.step()
  return second
}

describe('a save follows its map', () => {
  const game = { assets: { level: { map: 'level.tmj' } }, setup: ({ world }) => ({ map: world.spawnMap('level') }) }
  const walls = (row) => tileLayer([row], { name: 'walls', properties: properties({ solid: true }) })
  const coin = (id, x, more) => ({ id, x, y: 16, gid: 2, width: 16, height: 16, name: `coin${id}`, ...more })
  const edit = (before, after, play) =>
    patched([game, { 'level.tmj': mapOf(before) }], [game, { 'level.tmj': mapOf(after) }], play)
  const solidCells = ({ world }) => [0, 1, 2, 3].map((cell) => world.query({ at: [16 * cell + 8, 8] }).length)

  test('when a wall is moved', async () => {
    const run = await edit([walls([1, 0, 0, 1])], [walls([0, 1, 0, 1])])
    expect(solidCells(run)).toEqual([0, 1, 0, 1])
    expect(run.state.map.colliders.map(({ alive }) => alive)).toEqual([true, true])
    for (const entity of run.state.map.entities) entity.remove()
    expect(run.world.all()).toEqual([])
  })

  test.each([
    ['added', ['walls'], ['sky', 'walls']],
    ['removed', ['sky', 'walls'], ['walls']],
    ['moved', ['sky', 'walls'], ['walls', 'sky']],
  ])('when a layer is %s', async (_, before, after) => {
    const layers = (names) =>
      names.map((name) => (name === 'walls' ? walls([1, 0, 0, 0]) : tileLayer([[2, 2, 2, 2]], { name })))
    const run = await edit(layers(before), layers(after))
    const { appearances, depths } = run.picture
    const drawn = [...appearances.keys()].filter((slot) => appearances[slot]).sort((a, b) => depths[a] - depths[b])
    expect(drawn.map((slot) => appearances[slot].content.index)).toEqual([...after.keys()])
    const { entity } = run.state.map.layers.find(({ name }) => name === 'walls')
    expect([appearances[entity.slot].content.index, solidCells(run)]).toEqual([after.indexOf('walls'), [1, 0, 0, 0]])
  })

  test('and keeps what the game did to its objects', async () => {
    const worth = (value) => ({ properties: properties({ worth: value }) })
    const run = await edit(
      [walls([0, 0, 0, 1]), objectLayer([coin(1, 0), coin(2, 16, worth(1)), coin(3, 32)])],
      [walls([0, 0, 0, 1]), objectLayer([coin(1, 4), coin(2, 20, worth(5)), coin(4, 48)])],
      ({ world }) => {
        world.find('coin1').remove()
        world.find('coin2').data.seen = true
      },
    )
    const coins = run.world.all().filter(({ name }) => name?.startsWith('coin'))
    expect(coins.map(({ name, x, data }) => [name, x, data])).toEqual([
      ['coin2', 28, { worth: 5, seen: true }],
      ['coin4', 56, {}],
    ])
  })

  test('and changes nothing if the map is the same', async () => {
    const layers = [walls([1, 0, 0, 1])]
    let hash
    const run = await edit(layers, layers, (first) => {
      first.state.map.colliders[0].remove()
      hash = first.hash()
    })
    expect([run.hash(), solidCells(run)]).toEqual([hash, [0, 0, 0, 1]])
  })
})

describe('a migration', () => {
  const files = {
    'level.tmj': mapOf([tileLayer([[1]]), objectLayer([{ id: 1, x: 0, y: 16, gid: 2, width: 16, height: 16 }])]),
  }
  const build = ([image, map, layer, scene, solid], more) => ({
    assets: { [image]: { image: 'tiles.png' }, [map]: { map: 'level.tmj' } },
    layers: { [layer]: { depth: 3 } },
    setup({ world }) {
      world.spawnMap(map, { layer })
      world.spawn({ emitter: { image, rate: 9 } })
      world.spawn({
        name: 'hero',
        look: { image, layer },
        shape: { circle: 5 },
        body: { layer: solid },
        data: { hp: 3 },
      })
    },
    scenes: { [scene]: { setup: () => ({}) } },
    ...more,
  })
  const [old, now] = [
    ['man', 'one', 'top', 'level', 'good'],
    ['hero', 'first', 'front', 'level1', 'player'],
  ]

  test('runs first, and renames assets, layers and scenes', async () => {
    const migrate = (data, _, save) => {
      for (const [index, kind] of ['asset', 'asset', 'layer', 'scene', 'collisionLayer'].entries())
        save.rename(kind, old[index], now[index])
      return data
    }
    const run = await patched(
      [build(old), files],
      [build(now, { saves: { version: 2, migrations: { 1: migrate } } }), files],
    )
    const drawn = run.picture.appearances.map(({ content, layer }) => [content.sheet ?? content.map, layer.depth])
    expect(drawn).toEqual([
      ['first', 3],
      ['first:tiles', 3],
      ['hero', 0],
      ['hero', 3],
    ])
    expect([run.context.scenes.current, run.world.query({ at: [0, 0], layers: ['player'] }).length]).toEqual([
      'level1',
      1,
    ])
  })

  test('that leaves a name out is told which, and the game goes on', async () => {
    const saves = { version: 2, migrations: { 1: (data) => data } }
    await expect(patched([build(old), files], [build(now, { saves }), files])).rejects.toThrow("unknown map 'one'")
  })

  test("reaches every entity's data, name and tag", async () => {
    const migrate = (data, _, { entities }) => {
      for (const entity of entities) Object.assign(entity, { tag: 'old', data: { health: 10 * (entity.data.hp ?? 0) } })
      return data
    }
    const run = await patched(
      [build(old), files],
      [build(old, { saves: { version: 2, migrations: { 1: migrate } } }), files],
    )
    expect(run.world.all('old').map(({ data }) => data.health)).toEqual([0, 0, 0, 30])
  })
})

test('a game and its scene are called after a restore, with the version that it came from', async () => {
  const calls = []
  const scenes = { level: { setup: () => 'scene', restored: (_, state, version) => calls.push([state, version]) } }
  const run = await patched(
    [{ setup: () => ({ gold: 1 }), saves: { version: 2 }, scenes }],
    [
      {
        saves: { version: 3, migrations: { 2: (data) => data } },
        scenes,
        restored({ world }, state, version) {
          calls.push([{ ...state }, version])
          if (version < 3) state.pet = world.spawn({ name: 'pet' })
        },
      },
    ],
  )
  expect(calls).toEqual([
    [{ gold: 1 }, 2],
    ['scene', 2],
  ])
  expect(run.state.pet).toBe(run.world.find('pet'))
})
