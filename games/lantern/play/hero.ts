import { type Context, type Entity, math, type PlayerInput } from 'evenstep'
import { markOnChart } from '../dungeon/chart.ts'
import { addShadow, figure } from '../dungeon/props.ts'
import { foes } from '../foes/foe.ts'
import { effects } from '../state/effects.ts'
import type { Floor, Hero } from '../state/floor.ts'
import { along, bearing, distance, nearest, type Point } from '../state/geometry.ts'
import type { Run } from '../state/run.ts'

/** In pixels a second. */
const [WALK_SPEED, DASH_SPEED, SPARK_SPEED] = [88, 260, 230]
/** The share of the way to the stick's velocity that a hero makes up each second. */
const GRIP = 18
const [DASH_SECONDS, WINDED_SECONDS] = [0.16, 0.8]
/** Each player's pictures, and their dot on the minimap. */
const CLOAKS = ['red', 'blue']
const MARKS = ['#fff', '#6cf']

export function spawnHero(context: Context, player: number, { x, y }: Point): Hero {
  const entity = context.world.spawn({
    tag: 'hero',
    x,
    y,
    shape: { circle: 5 },
    body: { layer: 'heroes', collidesWith: ['default', 'fixtures', 'pots', 'hexes'], friction: 0, fixedRotation: true },
    look: figure(`${CLOAKS[player]}-idle`),
  })
  addShadow(context, entity, 6)
  markOnChart(context.world, entity, MARKS[player], 2)
  context.use(effects).setLight(entity, { radius: 120, colour: '#ffbc78', intensity: 0.9, shadows: true })
  return { entity, player, heading: 0, reload: 0, winded: 0, mercy: 0, prompt: undefined }
}

/** Someone who plays alone may use either player's keys. */
export function inputOf(
  { input }: Context,
  { heroes }: Floor,
  { player }: Hero,
): Pick<PlayerInput, 'axis' | 'held' | 'pressed'> {
  return heroes.length === 1 ? input : input.player(player)
}

export function moveHero(context: Context, floor: Floor, hero: Hero): void {
  const { dt, audio, use } = context
  const { entity } = hero
  const input = inputOf(context, floor, hero)
  const [x, y] = [input.axis('moveX'), input.axis('moveY')]
  const throttle = Math.min(1, math.hypot(x, y))
  hero.reload -= dt
  hero.winded -= dt
  hero.mercy -= dt
  if (throttle > 0 && !isDashing(hero)) hero.heading = math.atan2(y, x)
  if (input.pressed('dash') && hero.winded <= 0) {
    hero.winded = WINDED_SECONDS
    audio.play('dash')
  }

  if (isDashing(hero)) {
    ;[entity.vx, entity.vy] = along(hero.heading, DASH_SPEED)
    floor.particles.embers.emitter.burst(2, { x: entity.x, y: entity.y, speed: 15 })
  } else {
    const [vx, vy] = along(hero.heading, WALK_SPEED * throttle)
    entity.vx += (vx - entity.vx) * GRIP * dt
    entity.vy += (vy - entity.vy) * GRIP * dt
  }
  if (x !== 0) entity.setLook({ flipX: x < 0 })
  entity.play(`${CLOAKS[hero.player]}-${throttle > 0 ? 'walk' : 'idle'}`)
  entity.setLook({ tint: hero.mercy > 0 && hero.mercy % 0.2 > 0.1 ? '#f66' : '#fff' })
  use(effects).setLight(entity, { radius: reachOf(floor.run) + 25 })
  if (input.held('throw') && hero.reload <= 0) throwSpark(context, floor, hero)
}

export function halt({ entity, player }: Hero, { hearts }: Run): void {
  entity.vx = entity.vy = 0
  entity.play(`${CLOAKS[player]}-${hearts[player] > 0 ? 'idle' : 'down'}`)
}

export function isDashing({ winded }: Hero): boolean {
  return winded > WINDED_SECONDS - DASH_SECONDS
}

/** How far sparks fly, in pixels. */
function reachOf({ upgrades }: Run): number {
  return 110 + 20 * upgrades.lens
}

/** Throws at the nearest foe in sight, or else straight ahead. */
function throwSpark({ world, audio, use, random }: Context, { run, walls }: Floor, hero: Hero): void {
  const { x, y } = hero.entity
  const isInSight = (foe: Entity): boolean =>
    distance(hero.entity, foe) < reachOf(run) && walls.tiles.lineOfSight([x, y], [foe.x, foe.y])
  const target = nearest(hero.entity, foes.all(world).filter(isInSight))
  const angle = target ? bearing(hero.entity, target) : hero.heading
  const [vx, vy] = along(angle, SPARK_SPEED)
  const spark = world.spawn({
    tag: 'spark',
    x,
    y,
    angle,
    lifetime: reachOf(run) / SPARK_SPEED,
    shape: { circle: 3 },
    body: { vx, vy, sensor: true, layer: 'sparks', collidesWith: ['default', 'foes', 'pots'] },
    look: { image: 'sprites', animation: 'spark', layer: 'glow' },
  })
  use(effects).setLight(spark, { radius: 40, colour: '#fb6' })
  hero.reload = 0.4 / (1 + 0.25 * run.upgrades.wick)
  audio.play('throw', { pitch: 0.9 + 0.2 * random() })
}
