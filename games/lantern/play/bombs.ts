import { type Context, defineTag, type Entity } from 'evenstep'
import { figure } from '../dungeon/props.ts'
import { breakWalls } from '../dungeon/walls.ts'
import { effects } from '../state/effects.ts'
import type { Floor } from '../state/floor.ts'
import { bearing, distance, type Point } from '../state/geometry.ts'
import { award } from './achievements.ts'
import { shake } from './cameras.ts'
import { hurt, wound } from './combat.ts'

const FUSE_SECONDS = 1.4
/** In pixels. A hero must be nearer than a foe or a wall to be harmed. */
const [BLAST_RADIUS, DANGER_RADIUS] = [40, 28]
const DAMAGE = 20
/** An empty bag gets a bomb after this long, so that no vault is ever out of reach. */
const REFILL_SECONDS = 6

const bombs = defineTag<{ fuse: number }>('bomb')

export function setBomb({ world, audio, use, timers }: Context, { run }: Floor, { x, y }: Point): void {
  if (run.bombs === 0) return
  run.bombs--
  timers.after(REFILL_SECONDS, 'refill')
  const bomb = bombs.spawn(world, { x, y, look: { ...figure('bomb-lit'), flash: 0 }, data: { fuse: FUSE_SECONDS } })
  bomb.tween({ flash: 0.8, scaleX: 1.4, scaleY: 1.4 }, { seconds: FUSE_SECONDS, ease: 'in' })
  use(effects).setLight(bomb, { radius: DANGER_RADIUS, colour: '#f64' })
  audio.play('fuse')
}

export function burnFuses(context: Context, floor: Floor): void {
  if (floor.run.bombs === 0 && context.timers.remaining('refill') === 0) floor.run.bombs = 1
  for (const bomb of bombs.all(context.world)) {
    bomb.data.fuse -= context.dt
    if (bomb.data.fuse <= 0) explode(context, floor, bomb)
  }
}

function explode(context: Context, floor: Floor, bomb: Entity): void {
  const { world } = context
  const at = { x: bomb.x, y: bomb.y }
  bomb.remove()
  if (breakWalls(context, floor, at, BLAST_RADIUS) > 0) award(context, floor, 'sapper')
  for (const target of world.query({ at: [at.x, at.y], shape: { circle: BLAST_RADIUS }, layers: ['foes', 'pots'] }))
    wound(context, floor, target, DAMAGE, bearing(at, target))
  for (const hero of floor.heroes) if (distance(at, hero.entity) < DANGER_RADIUS) hurt(context, floor, hero, at)
  showBlast(context, floor, at)
}

export function showBlast(context: Context, { particles }: Floor, { x, y }: Point): void {
  const glare = context.world.spawn({ x, y, lifetime: 0.6 })
  context.use(effects).setLight(glare, { radius: 190, colour: '#fdb', intensity: 2, shadows: 'static' })
  glare.tween({ opacity: 0 }, { seconds: 0.6 })
  particles.fire.emitter.burst(45, { x, y })
  particles.embers.emitter.burst(50, { x, y, speed: [100, 340], life: [0.5, 1.2] })
  context.audio.play('blast')
  shake(context, 6, 0.45)
}
