import type { Entity, Pair } from 'evenstep'
import { puff } from './effects.ts'
import type { Tick } from './names.ts'

const RUN_PX_PER_S = 120
const PUSH_PX_PER_S = 55
/** Under a gravity of 1000 px/s² this rises 54 px: over three tiles, but not over four. */
const JUMP_PX_PER_S = 330
/** Letting go of the button cuts a jump to this. */
const HOP_PX_PER_S = 130
const GROUND_PX_PER_S2 = 1400
const AIR_PX_PER_S2 = 900
const HEIGHT_PX = 16

export function spawnHero({ world }: Tick, [x, y]: Pair): Entity {
  return world.spawn({
    name: 'hero',
    x,
    y,
    depth: 2,
    shape: { capsule: [10, HEIGHT_PX] },
    character: { stepHeight: 3, coyoteTime: 0.1, jumpBuffer: 0.12, maxFallSpeed: 380, strength: 400_000 },
    look: { image: 'hero', animation: 'stand', anchor: [0.5, 2 / 3] },
    data: { facing: 1, jumping: false },
  })
}

/** The controller does the slopes, lifts, coyote time and buffering. What is left is how the fox feels. */
export function steerHero(context: Tick, hero: Entity): void {
  const { input, audio, dt } = context
  const { character, data } = hero
  const run = input.axis('run')
  const pushing = character.grounded && character.wall?.tag === 'crate' && run * character.wallNormalX < 0
  const most = (character.grounded ? GROUND_PX_PER_S2 : AIR_PX_PER_S2) * dt
  const wanted = run * (pushing ? PUSH_PX_PER_S : RUN_PX_PER_S)
  hero.vx += Math.max(-most, Math.min(most, wanted - hero.vx))

  if (input.pressed('jump')) character.jump(JUMP_PX_PER_S)
  if (input.pressed('drop')) character.dropThrough()
  data.jumping = character.jumped || (data.jumping && hero.vy < -HOP_PX_PER_S)
  if (data.jumping && !input.held('jump')) hero.vy = Math.max(hero.vy, -HOP_PX_PER_S)

  if (character.jumped || character.landed) {
    audio.play(character.jumped ? 'jump' : 'land', { x: hero.x })
    puff(context, 'dust', hero.x, hero.y + HEIGHT_PX / 2, 5)
  }
  if (run * data.facing < 0) {
    data.facing = Math.sign(run)
    hero.setLook({ flipX: run < 0 })
  }
  if (!character.grounded) hero.play(hero.vy < 0 ? 'rise' : 'fall')
  else hero.play(pushing ? 'push' : run === 0 ? 'stand' : 'run')
}

/** Throws the fox up, by a height that the jump button does not cut short. */
export function launch(hero: Entity, speed: number): void {
  hero.vy = -speed
  hero.data.jumping = false
}
