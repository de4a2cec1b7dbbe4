const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)
const nearest = (to, things) => things.toSorted((a, b) => gap(to, a) - gap(to, b))[0]
/** The ids of the tiles of cracked rock. */
const isCracked = (tile) => tile > 32 && tile <= 48

function tap(run, action) {
  run.press(action)
  run.release(action)
}

/** The open cell beside cracked rock that has the shortest way to it. */
function placeToBomb(tiles, hero) {
  const [, , columns, rows] = tiles.bounds
  const ways = []
  for (let row = 1; row < rows - 1; row++)
    for (let column = 1; column < columns - 1; column++) {
      const beside = [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].some(([x, y]) => isCracked(tiles.get(column + x, row + y)))
      if (beside && !tiles.isSolid(column, row)) ways.push(tiles.path([hero.x, hero.y], tiles.toWorld(column, row)))
    }
  const [x, y] = ways
    .filter(Boolean)
    .sort((a, b) => a.length - b.length)[0]
    .at(-1) ?? [hero.x, hero.y]
  return { x, y }
}

/** Where to go next, and what to press there. */
function errand({ world, scene }, hero) {
  const { tiles } = scene.walls
  const pedlar = world.all('pedlar')[0]
  if (scene.run.coins >= 45 && gap(hero, pedlar) < 60) return [pedlar, 'use']
  const coin = nearest(
    hero,
    world.all('loot').filter(({ data }) => data.kind === 'coin'),
  )
  if (coin && gap(hero, coin) < 90 && tiles.lineOfSight([hero.x, hero.y], [coin.x, coin.y])) return [coin]
  const unlit = world.all('brazier').filter(({ data }) => !data.lit)
  const brazier = unlit.find(({ x, y }) => tiles.path([hero.x, hero.y], [x, y]))
  if (brazier) return [brazier, 'use']
  if (unlit.length > 0) return [placeToBomb(tiles, hero), 'bomb']
  return world.all('stairs')[0] ? [world.all('stairs')[0], 'use'] : [world.all('foe')[0] ?? hero]
}

/** Plays Lantern with a player's controls: it keeps throwing, backs away from danger, and otherwise runs errands. */
export function steer(run) {
  const { world, scene } = run
  if (scene.shopping) for (const ware of ['tonic', 'flame', 'heart', 'wick', 'flame']) run.send('panels', 'buy', ware)
  if (scene.story) return tap(run, 'use')
  const hero = scene.heroes[0].entity
  const { tiles } = scene.walls
  const sees = ({ x, y }) => tiles.lineOfSight([hero.x, hero.y], [x, y])
  const foes = world.all('foe').filter((foe) => gap(hero, foe) < 95 && sees(foe))
  const dangers = [...foes, ...world.all('bomb'), ...world.all('hex').filter((hex) => gap(hero, hex) < 36)]
  const danger = nearest(hero, dangers)
  run.press('throw')

  let [x, y] = [0, 0]
  if (danger && gap(hero, danger) < 70) {
    // Of sixteen ways, the one that ends furthest from any danger.
    const ends = Array.from({ length: 16 }, (_, way) => [Math.cos((way * Math.PI) / 8), Math.sin((way * Math.PI) / 8)])
    const safety = ([right, down]) => {
      const end = { x: hero.x + 24 * right, y: hero.y + 24 * down }
      if (!sees(end) || tiles.isSolid(...tiles.toCell(end.x, end.y))) return -1
      return Math.min(...dangers.map((one) => gap(end, { x: one.x + 0.2 * one.vx, y: one.y + 0.2 * one.vy })))
    }
    ;[x, y] = ends.sort((a, b) => safety(b) - safety(a))[0]
    if (gap(hero, danger) < 20) tap(run, 'dash')
  } else if (!danger) {
    const [goal, action] = errand(run, hero)
    const [nextX, nextY] = tiles.path([hero.x, hero.y], [goal.x, goal.y])?.[0] ?? [goal.x, goal.y]
    // It veers a little, to slide round what stands in a cell.
    const heading = Math.atan2(nextY - hero.y, nextX - hero.x) + 0.5 * Math.sin(world.tick / 20)
    ;[x, y] = [Math.cos(heading), Math.sin(heading)]
    if (action && gap(hero, goal) < (action === 'bomb' ? 8 : 22)) tap(run, action)
  }
  run.tilt('moveX', x)
  run.tilt('moveY', y)
}
