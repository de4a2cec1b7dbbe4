import { GRAVITY } from '../harness/harness.ts'
import type { Scene } from '../harness/scene.ts'

/** Bodies that are changed while they live. */
export const changes: readonly Scene[] = [
  {
    name: 'a body goes from static to dynamic to kinematic',
    needs: [],
    play(harness) {
      harness.turnOnGravity()
      const ball = harness.spawn({ circle: 10 }, 0, 0, { type: 'static' })
      harness.play(0.5)
      ball.setBody({ type: 'dynamic' })
      harness.play(0.5)
      harness.nearPercent('speed after 0.5 s as dynamic (px/s)', ball.vy, GRAVITY / 2, 0.1)
      ball.setBody({ type: 'kinematic' })
      const { y } = ball
      harness.play(0.5)
      harness.nearPercent('distance in 0.5 s as kinematic (px)', ball.y - y, GRAVITY / 4, 0.1)
    },
  },
  {
    name: 'a new friction acts at once, and the contact goes on',
    needs: ['polygons'],
    play(harness) {
      const floor = harness.floor({ friction: 0 })
      const box = harness.spawn({ box: [40, 40] }, 0, -20, { vx: 400 })
      harness.play(0.5)
      floor.setBody({ friction: 0.5 })
      harness.play(0.5)
      harness.nearPercent('speed after 0.5 s (px/s)', box.vx, 400 - 0.5 * GRAVITY * 0.5, 3)
      harness.count('contacts begun', harness.began, 1)
      harness.count('contacts ended', harness.ended, 0)
    },
  },
  {
    name: 'a resting body settles to its new shape',
    needs: ['polygons'],
    play(harness) {
      harness.floor()
      const body = harness.spawn({ box: [40, 40] }, 0, -20)
      harness.play(2)
      body.shape = { circle: 10 }
      harness.play(1)
      harness.near('height when smaller (px)', -body.y, 10, 0.5)
      body.shape = { circle: 15 }
      harness.play(2)
      harness.near('height when larger (px)', -body.y, 15, 0.5)
    },
  },
  {
    name: 'a resting body falls through once it no longer meets the floor',
    needs: ['polygons'],
    play(harness) {
      harness.floor()
      const box = harness.spawn({ box: [40, 40] }, 0, -20)
      harness.play(2)
      box.setBody({ collidesWith: [] })
      harness.play(0.5)
      harness.nearPercent('speed after 0.5 s (px/s)', box.vy, GRAVITY / 2, 1)
      harness.count('contacts ended', harness.ended, 1)
    },
  },
  {
    name: 'a teleported body keeps its velocity, and meets only what is at its new place',
    needs: [],
    play(harness) {
      harness.spawn({ circle: 20 }, 200, 0, { type: 'static' })
      harness.spawn({ circle: 20 }, 500, 0, { type: 'static' })
      const ball = harness.spawn({ circle: 10 }, 0, 0, { vx: 100 })
      harness.play(0.5)
      ball.teleport(400, 0, 10)
      harness.play(0.5)
      harness.nearPercent('place after 0.5 s (px)', ball.x, 450, 0.01)
      harness.near('angle (rad)', ball.angle, 10, 1e-6)
      harness.play(1)
      harness.near('place where it stops (px)', ball.x, 470, 0.5)
      harness.count('contacts begun', harness.began, 1)
    },
  },
  {
    name: "a body in a removed one's place inherits nothing from it",
    needs: [],
    play(harness) {
      harness.spawn({ circle: 20 }, 0, 0, { type: 'static' })
      const first = harness.spawn({ circle: 10 }, -40, 0, { vx: 100, spin: 3 })
      harness.play(0.5, () => first.applyForce(100 * first.mass, 0))
      first.remove()
      harness.tick()
      const second = harness.spawn({ circle: 10 }, -100, 0)
      harness.play(0.5)
      harness.near('movement (px)', Math.abs(second.x + 100) + Math.abs(second.angle), 0, 1e-9)
      harness.count('contacts left open', harness.began - harness.ended, 0)
    },
  },
]
