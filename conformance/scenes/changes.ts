import { GRAVITY } from '../lab.ts'
import type { Scene } from '../scene.ts'

/** Bodies that are changed while they live. */
export const changes: readonly Scene[] = [
  {
    name: 'a body goes from static to dynamic to kinematic',
    needs: [],
    play(lab) {
      lab.turnOnGravity()
      const ball = lab.spawn({ circle: 10 }, 0, 0, { type: 'static' })
      lab.play(0.5)
      ball.setBody({ type: 'dynamic' })
      lab.play(0.5)
      lab.nearPercent('speed after 0.5 s as dynamic (px/s)', ball.vy, GRAVITY / 2, 0.1)
      ball.setBody({ type: 'kinematic' })
      const { y } = ball
      lab.play(0.5)
      lab.nearPercent('distance in 0.5 s as kinematic (px)', ball.y - y, GRAVITY / 4, 0.1)
    },
  },
  {
    name: 'a new friction acts at once, and the contact goes on',
    needs: ['polygons'],
    play(lab) {
      const floor = lab.floor({ friction: 0 })
      const box = lab.spawn({ box: [40, 40] }, 0, -20, { vx: 400 })
      lab.play(0.5)
      floor.setBody({ friction: 0.5 })
      lab.play(0.5)
      lab.nearPercent('speed after 0.5 s (px/s)', box.vx, 400 - 0.5 * GRAVITY * 0.5, 3)
      lab.count('contacts begun', lab.began, 1)
      lab.count('contacts ended', lab.ended, 0)
    },
  },
  {
    name: 'a resting body settles to its new shape',
    needs: ['polygons'],
    play(lab) {
      lab.floor()
      const body = lab.spawn({ box: [40, 40] }, 0, -20)
      lab.play(2)
      body.shape = { circle: 10 }
      lab.play(1)
      lab.near('height when smaller (px)', -body.y, 10, 0.5)
      body.shape = { circle: 15 }
      lab.play(2)
      lab.near('height when larger (px)', -body.y, 15, 0.5)
    },
  },
  {
    name: 'a resting body falls through once it no longer meets the floor',
    needs: ['polygons'],
    play(lab) {
      lab.floor()
      const box = lab.spawn({ box: [40, 40] }, 0, -20)
      lab.play(2)
      box.setBody({ collidesWith: [] })
      lab.play(0.5)
      lab.nearPercent('speed after 0.5 s (px/s)', box.vy, GRAVITY / 2, 1)
      lab.count('contacts ended', lab.ended, 1)
    },
  },
  {
    name: 'a teleported body keeps its velocity, and meets only what is at its new place',
    needs: [],
    play(lab) {
      lab.spawn({ circle: 20 }, 200, 0, { type: 'static' })
      lab.spawn({ circle: 20 }, 500, 0, { type: 'static' })
      const ball = lab.spawn({ circle: 10 }, 0, 0, { vx: 100 })
      lab.play(0.5)
      ball.teleport(400, 0, 10)
      lab.play(0.5)
      lab.nearPercent('place after 0.5 s (px)', ball.x, 450, 0.01)
      lab.near('angle (rad)', ball.angle, 10, 1e-6)
      lab.play(1)
      lab.near('place where it stops (px)', ball.x, 470, 0.5)
      lab.count('contacts begun', lab.began, 1)
    },
  },
  {
    name: "a body in a removed one's place inherits nothing from it",
    needs: [],
    play(lab) {
      lab.spawn({ circle: 20 }, 0, 0, { type: 'static' })
      const first = lab.spawn({ circle: 10 }, -40, 0, { vx: 100, spin: 3 })
      lab.play(0.5, () => first.applyForce(100 * first.mass, 0))
      first.remove()
      lab.tick()
      const second = lab.spawn({ circle: 10 }, -100, 0)
      lab.play(0.5)
      lab.near('movement (px)', Math.abs(second.x + 100) + Math.abs(second.angle), 0, 1e-9)
      lab.count('contacts left open', lab.began - lab.ended, 0)
    },
  },
]
