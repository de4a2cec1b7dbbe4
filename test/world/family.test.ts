import { expect, test } from 'vitest'
import { start, startInside } from '../support/start.ts'
import { png, reader } from '../tiled/maps.ts'

const close = (numbers) => numbers.map((number) => expect.closeTo(number, 9))

test('an entity that changes its parent stays where it is, and then goes with the new one', async () => {
  const run = await start({ rewind: { seconds: 1 } })
  const { world } = run
  const table = world.spawn({ x: 10, y: 20, angle: 1, scale: 2 })
  const hand = world.spawn({ parent: world.spawn({ x: -5, angle: -0.3, scale: [-3, 3] }), x: 4, angle: 0.2 })
  const cup = world.spawn({ parent: table, x: 3, y: 1, angle: 0.5 })
  const corners = () => [...cup.toWorld(), ...cup.toWorld(1, 0), ...cup.toWorld(0, 1)]
  const before = corners()
  run.step()
  for (const parent of [undefined, hand]) {
    cup.setParent(parent)
    expect([cup.parent === parent, corners()]).toEqual([true, close(before)])
  }
  run.step()
  hand.remove()
  expect(cup.alive).toBe(false)
  run.context.time.rewind(1)
  run.step()
  hand.remove()
  expect([cup.parent === table, corners()]).toEqual([true, before])
})

test('a parent that cannot be is refused', async () => {
  const { world } = await start()
  const top = world.spawn({})
  expect(() => top.setParent(world.spawn({ parent: top }))).toThrow('a child of itself')
  expect(() => world.spawn({ body: {} }).setParent(top)).toThrow('a child cannot have a body')
  expect(() => top.setParent(world.spawn({ scale: 0 }))).toThrow('a scale of 0')
  let deepest = world.spawn({})
  for (let depth = 1; depth < 16; depth++) deepest = world.spawn({ parent: deepest })
  expect(() => top.setParent(deepest)).toThrow('at most 16 deep')
})

test('a persistent child outlives the scene that gave it', async () => {
  const setup = ({ world }, hero) => {
    world.spawn({ name: 'hat', parent: hero, persistent: true })
    world.spawn({ name: 'halo', parent: hero })
  }
  const run = await start({
    setup: ({ world }) => world.spawn({ name: 'hero' }),
    scenes: { shop: { setup }, road: { setup() {} } },
  })
  run.context.scenes.go('road')
  run.step()
  expect(run.world.all().map(({ name }) => name)).toEqual(['hero', 'hat'])
})

test('changing the look that was read changes no entity', async () => {
  const { world } = await start()
  const [one, other] = [0, 1].map(() => world.spawn({ look: { text: 'a' } }))
  one.look.text = 'b'
  expect([one.look, other.look, world.spawn({}).look]).toEqual([{ text: 'a' }, { text: 'a' }, undefined])
})

test('an animation goes on in an image that is cut alike, and stops in another', async () => {
  const sheet = (image) => ({ image, frameSize: [16, 16], animations: { run: { frames: [0, 1, 2, 3], rate: 10 } } })
  const assets = { red: sheet('tiles.png'), blue: sheet('tiles.png'), short: sheet('short.png') }
  const run = await startInside({ assets }, { read: reader({ 'short.png': png(64, 16) }) })
  const hero = run.world.spawn({ look: { image: 'red', animation: 'run' } })
  run.step(15)
  hero.setLook({ image: 'blue' })
  expect([hero.frame, hero.animation]).toEqual([2, 'run'])
  run.step(3)
  expect(hero.frame).toBe(3)
  hero.setLook({ image: 'short' })
  expect([hero.frame, hero.animation]).toEqual([0, undefined])
})

test('each list that a loop was given stays as it was, however many it asked for', async () => {
  const { world } = await start()
  const [made, lists] = [[], []]
  while (world.all('a').length < 600) {
    lists.push(world.all('a'))
    made.push(world.spawn({ tag: 'a' }))
  }
  for (let at = 0; world.all('a').length > 300; at++) made[at].remove()
  const ids = (list) => list.map(({ id }) => id)
  for (const length of [0, 255, 256, 400, 599]) expect(ids(lists[length])).toEqual(ids(made.slice(0, length)))
  expect(ids([...world.all('a')])).toEqual(ids(made.slice(300)))
})
