import { cos, hypot, sin } from '../../math/portable-math.ts'
import { GRAVITY } from '../harness/harness.ts'
import { RATES, RATES_AND_SIZES, type Scene, SIZES } from '../harness/scene.ts'

/** Joints that hold two bodies together at a point. */
export const hinges: readonly Scene[] = [
  {
    name: 'a bar pinned at its end swings as a physical pendulum',
    needs: ['pin joints', 'polygons'],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      const bar = harness.spawn({ box: [10, 200] }, -100 * sin(0.1), 100 * cos(0.1), {}, 0.1)
      harness.world.joint({ type: 'pin', a: bar, at: [0, 0] })
      const inertiaPerMass = (10 * 10 + 200 * 200) / 12 + 100 * 100
      const period = harness.period(7, () => bar.angle)
      harness.nearPercent('period (s)', period, 2 * Math.PI * Math.sqrt(inertiaPerMass / (GRAVITY * 100)), 1)
      harness.near('distance of its centre from the pin (px)', hypot(bar.x, bar.y), 100, 0.5)
    },
  },
  {
    name: 'a chain of ten links holds a weight of ten links without stretching',
    needs: ['pin joints', 'polygons'],
    play(harness) {
      harness.turnOnGravity()
      const links = Array.from({ length: 11 }, (_, index) =>
        harness.spawn({ box: [6, 20] }, 0, 10 + 20 * index, { mass: index < 10 ? 1 : 10 }),
      )
      for (const [index, a] of links.entries())
        harness.world.joint({ type: 'pin', a, b: links[index - 1], at: [0, 20 * index] })
      harness.play(3)
      harness.near('depth of the weight (px)', links[10].y, 210, 1)
    },
  },
  {
    name: 'a pin stops at its limits, which count from where it was made',
    needs: ['pin joints', 'polygons'],
    also: RATES_AND_SIZES,
    play(harness) {
      const start = 4 * Math.PI + 0.2
      const reach = 20 * harness.scale
      harness.turnOnGravity()
      const bar = harness.spawn({ box: [2 * reach, reach / 4] }, reach * cos(start), reach * sin(start), {}, start)
      const pin = harness.world.joint({ type: 'pin', a: bar, at: [0, 0], limits: [-0.3, 0.5] })
      harness.play(2)
      harness.near('angle at the upper limit (rad)', bar.angle - start, 0.5, 0.02)
      harness.world.gravity = [0, -GRAVITY]
      harness.play(2)
      harness.near('angle at the lower limit (rad)', bar.angle - start, -0.3, 0.02)
      pin.set({ limits: undefined })
      harness.isTrue('it swings on once they are taken away', harness.maxOver(2, () => start - bar.angle) > 1)
    },
  },
  {
    name: "a pin's limits may be several turns apart",
    needs: ['pin joints'],
    also: RATES,
    play(harness) {
      const winch = harness.spawn({ circle: 20 }, 0, 0)
      const strength = (20 * winch.mass * 20 * 20) / 2
      const pin = harness.world.joint({ type: 'pin', a: winch, limits: [-4, 11], motor: { speed: 10, strength } })
      harness.play(2)
      harness.near('angle at the upper limit (rad)', winch.angle, 11, 0.02)
      pin.set({ motor: { speed: -10, strength } })
      harness.play(2.5)
      harness.near('angle at the lower limit (rad)', winch.angle, -4, 0.02)
    },
  },
  {
    name: "a pin's motor spins a wheel up by its strength, then holds its speed",
    needs: ['pin joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      const radius = 20 * harness.scale
      const wheel = harness.spawn({ circle: radius }, 0, 0)
      const strength = (10 * wheel.mass * radius * radius) / 2
      const pin = harness.world.joint({ type: 'pin', a: wheel, motor: { speed: 8, strength } })
      harness.play(0.5)
      harness.nearPercent('spin after 0.5 s at 10 rad/s² (rad/s)', wheel.spin, 5, 1)
      harness.play(1)
      harness.nearPercent('full spin (rad/s)', wheel.spin, 8, 0.5)
      pin.set({ motor: undefined })
      harness.play(0.5)
      harness.nearPercent('spin with the motor taken away (rad/s)', wheel.spin, 8, 0.5)
      pin.set({ motor: { speed: -0.01, strength } })
      harness.play(3)
      harness.nearPercent('spin at a crawl (rad/s)', wheel.spin, -0.01, 2)
    },
  },
  {
    name: 'a weld holds a beam out from a wall',
    needs: ['weld joints', 'polygons'],
    also: RATES_AND_SIZES,
    play(harness) {
      const reach = 50 * harness.scale
      harness.turnOnGravity()
      const beam = harness.spawn({ box: [2 * reach, reach / 5] }, reach * cos(0.3), reach * sin(0.3), {}, 0.3)
      harness.world.joint({ type: 'weld', a: beam, at: [0, 0] })
      harness.play(2)
      harness.near('droop (rad)', beam.angle - 0.3, 0, 0.01)
      harness.near('drop (px)', beam.y - reach * sin(0.3), 0, 0.5)
    },
  },
  {
    name: 'two welded discs turn as one body',
    needs: ['weld joints'],
    also: RATES,
    play(harness) {
      const a = harness.spawn({ circle: 10 }, -30, 0, { vy: -60 })
      const b = harness.spawn({ circle: 10 }, 30, 0, { vy: 60 }, 1)
      harness.world.joint({ type: 'weld', a, b, at: [0, 0] })
      harness.play(0.5)
      harness.nearPercent('spin (rad/s)', a.spin, (30 * 60) / (30 * 30 + (10 * 10) / 2), 3 * harness.tickScale)
      harness.near('angle between them (rad)', b.angle - a.angle, 1, 0.01)
    },
  },
  {
    name: 'a slider runs down its axis, and stops at its limit',
    needs: ['slider joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.turnOnGravity()
      const bead = harness.spawn({ circle: 10 * harness.scale }, 0, 0, {}, 1)
      harness.world.joint({ type: 'slider', a: bead, axis: [4, 3], limits: [-10, 200] })
      harness.play(0.5)
      harness.nearPercent('speed after 0.5 s (px/s)', hypot(bead.vx, bead.vy), 0.6 * GRAVITY * 0.5, 1)
      harness.play(1.5)
      harness.near('distance from the end of its travel (px)', hypot(bead.x - 160, bead.y - 120), 0, 0.5)
      harness.near('turn (rad)', bead.angle - 1, 0, 0.01)
    },
  },
  {
    name: "a slider's motor lifts what its strength allows",
    needs: ['slider joints'],
    also: RATES_AND_SIZES,
    play(harness) {
      harness.turnOnGravity()
      const [strong, weak] = [2, 0.75].map((weights, index) => {
        const a = harness.spawn({ circle: 10 * harness.scale }, 100 * harness.scale * index, 0)
        harness.world.joint({
          type: 'slider',
          a,
          axis: [0, -1],
          motor: { speed: 50, strength: weights * a.mass * GRAVITY },
        })
        return a
      })
      harness.play(1)
      harness.nearPercent('velocity when strong enough (px/s)', strong.vy, -50, 1)
      harness.nearPercent('velocity when too weak (px/s)', weak.vy, GRAVITY / 4, 1)
    },
  },
  {
    name: 'joined bodies pass through each other, unless told to collide or parted',
    needs: ['slider joints'],
    play(harness) {
      harness.turnOnGravity()
      const pairs = [false, true].map((collide, index) => {
        const a = harness.spawn({ circle: 20 }, 100 * index, 0, { type: 'static' })
        const b = harness.spawn({ circle: 20 }, 100 * index, -40)
        return { a, b, collide }
      })
      harness.play(0.2)
      const joints = pairs.map((pair) => harness.world.joint({ type: 'slider', ...pair, axis: [0, 1], limits: [0, 4] }))
      harness.play(1)
      harness.near('depth sunk (px)', pairs[0].b.y + 40, 4, 0.5)
      harness.near('depth sunk when told to collide (px)', pairs[1].b.y + 40, 0, 0.5)
      joints[0].remove()
      harness.play(0.1)
      harness.isTrue('they touch again once parted', harness.world.touching(pairs[0].a).length === 1)
    },
  },
  {
    name: 'a hanging chain of ten pinned links keeps its length',
    needs: ['pin joints', 'polygons'],
    also: RATES,
    play(harness) {
      harness.turnOnGravity()
      const links = Array.from({ length: 10 }, (_, index) => harness.spawn({ box: [6, 30] }, 0, 30 * index + 15))
      harness.world.joint({ type: 'pin', a: links[0], at: [0, 0] })
      for (let index = 1; index < links.length; index++) {
        harness.world.joint({ type: 'pin', a: links[index - 1], b: links[index], at: [0, 30 * index] })
      }
      harness.play(2)
      harness.near('length (px)', links[9].y + 15, 300, 3 * harness.tickScale)
    },
  },
  {
    name: 'a pin and a weld break by the force on them, wherever they hold their body',
    needs: ['pin joints', 'weld joints', 'breakable joints'],
    also: SIZES,
    play(harness) {
      const radius = 20 * harness.scale
      harness.world.gravity = [0.6 * GRAVITY, 0.8 * GRAVITY]
      for (const [row, type] of (['pin', 'weld'] as const).entries()) {
        const [weak, strong] = [0.9, 1.1].map((margin, column) => {
          const a = harness.spawn({ circle: radius }, 10 * radius * column, -100 * radius * row)
          // A pin hangs its body straight below it. A weld holds it out to one side.
          const at = [a.x - (type === 'pin' ? 0.6 : -1) * radius, a.y - 0.8 * radius] as const
          return harness.world.joint({ type, a, at, breakForce: margin * a.mass * GRAVITY })
        })
        harness.play(0.3)
        harness.isTrue(`a ${type} breaks at 0.9 times the weight`, !weak.alive)
        harness.isTrue(`a ${type} holds at 1.1 times`, strong.alive)
      }
    },
  },
]
