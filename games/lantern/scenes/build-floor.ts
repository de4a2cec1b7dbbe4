import type { Context } from 'evenstep'
import { markOnChart } from '../dungeon/chart.ts'
import { centreOf, decorate, placeGoals, placePedlar, THEMES } from '../dungeon/furnish.ts'
import { planFloor, planLair } from '../dungeon/layout.ts'
import { buildWalls } from '../dungeon/walls.ts'
import { spawnFoe } from '../foes/foe.ts'
import { Gloom } from '../foes/gloom.ts'
import { populate } from '../foes/roster.ts'
import { aimCameras } from '../play/cameras.ts'
import { spawnHero } from '../play/hero.ts'
import { effects } from '../state/effects.ts'
import type { Floor } from '../state/floor.ts'
import { makeParticles } from '../state/particles.ts'
import { LAST_DEPTH, type Run } from '../state/run.ts'

export function buildFloor(context: Context, run: Run): Floor {
  const { world, use, random } = context
  const { tileset, darkness, torch } = THEMES[run.depth - 1]
  const isLair = run.depth === LAST_DEPTH
  const layout = isLair ? planLair() : planFloor(random)
  const { x, y } = centreOf(layout.rooms[0])
  const floor: Floor = {
    run,
    walls: buildWalls(context, layout, tileset),
    chart: world.spawnTiles(tileset, { layer: 'chart' }),
    heroes: run.hearts.map((_, player) => spawnHero(context, player, { x: x - 16 * player, y })),
    particles: makeParticles(world),
    seconds: 0,
    unlit: isLair ? 0 : placeGoals(context, layout),
    unhurt: true,
    story: undefined,
    line: undefined,
    shopping: false,
    outcome: undefined,
    bossHealth: undefined,
    trophy: undefined,
  }
  use(effects).setAmbient('main', darkness)
  decorate(context, layout, torch)
  placePedlar(context, layout)
  aimCameras(context, floor.heroes)

  if (isLair) {
    const boss = spawnFoe(context, floor, new Gloom(), centreOf(layout.rooms[1]))
    markOnChart(world, boss, '#c6f')
    use(effects).setLight(boss, { radius: 90, colour: '#96d' })
  } else populate(context, floor, layout)
  return floor
}
