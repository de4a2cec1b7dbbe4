// Long runs of joints under load.
import { hypot } from '../../math/portable-math.ts'
import type { Entity } from '../../renderer/sim/api/entity.ts'
import type { Harness } from '../harness/harness.ts'
import type { Scene } from '../harness/scene.ts'
import { Linkage } from './linkage.ts'
import { maxOf, maxSpeed, timeToSleep } from './measures.ts'

const PLANK_PX = [20, 5] as const
const CRATE_PX = 30
const CHAIN_LINK_PX = [15, 4] as const
/** How far a joint of a settled bridge may be open, in planks. */
const MAX_GAP = 0.25
/** A parabola that is longer than its span by `MAX_GAP` sags by this share of the span. */
const MAX_SAG = Math.sqrt((3 * MAX_GAP) / 8)
/** In 1/s. It brings a bridge to rest in a few seconds. */
const SETTLING_DAMPING = 2

function spawnBridge(harness: Harness, planks: number, crates: number): [Linkage, Entity[]] {
  harness.turnOnGravity()
  const deck = new Linkage(harness, planks, PLANK_PX)
  deck.pinFarEnd()
  const size = CRATE_PX * harness.scale
  const load = Array.from({ length: crates }, (_, index) =>
    harness.spawn({ box: [size, size] }, deck.length / 2 + 50 * index * harness.scale, -40 * harness.scale),
  )
  return [deck, load]
}

export function bridge(planks: number, crates: number): Scene {
  return {
    name: `a bridge of ${planks} planks stays up${crates > 0 ? ` under ${crates} crates` : ''}`,
    needs: ['pin joints', 'polygons', 'contact rotation'],
    play(harness) {
      const [deck, load] = spawnBridge(harness, planks, crates)
      harness.play(6)
      const gap = harness.maxOver(2, () => Math.max(...deck.gaps()))
      const sag = maxOf(deck.links, ({ y }) => y)
      harness.atMost('widest joint gap from 6 to 8 s (planks)', gap / deck.linkLength, MAX_GAP)
      harness.atMost('sag (spans)', sag / deck.length, MAX_SAG)
      if (crates > 0) harness.count('crates that fell', load.filter(({ y }) => !(y < sag)).length, 0)
    },
  }
}

/** It is let go from the level, and its last link is `massRatio` times as heavy as each other one. */
export function chain(links: number, massRatio: number): Scene {
  const light = massRatio <= 10
  return {
    name: `a chain of ${links} links, the last ${massRatio} times as heavy, ${light ? 'keeps its length' : 'stays whole'}`,
    needs: ['pin joints', 'polygons'],
    play(harness) {
      harness.turnOnGravity()
      const linkage = new Linkage(harness, links, CHAIN_LINK_PX, massRatio)
      const longest = harness.maxOver(8, () => linkage.stretch())
      harness.near('greatest length ⁄ length as built', longest, 1, light ? 0.15 : 1)
    },
  }
}

export function bridgeThroughSwitch(planks: number, crates: number): Scene {
  return {
    name: `a settled bridge of ${planks} planks under ${crates} crates stays put through a switch of engine`,
    needs: ['pin joints', 'polygons', 'contact rotation'],
    play(harness) {
      const [deck, load] = spawnBridge(harness, planks, crates)
      const bodies = [...deck.links, ...load]
      for (const body of bodies) body.setBody({ damping: SETTLING_DAMPING, spinDamping: SETTLING_DAMPING })
      harness.play(10)
      harness.atMost('speed before the switch (px/s)', maxSpeed(bodies), 5)
      const places = bodies.map(({ x, y }) => [x, y])
      harness.switchEngine()
      const moved = harness.maxOver(3, () =>
        maxOf(bodies, ({ x, y }, at) => hypot(x - places[at][0], y - places[at][1])),
      )
      harness.atMost('furthest that a body moves (px)', moved, 5)
    },
  }
}

/** Ten bodies and nine pins with limits. The middle of its torso is at (x, y). */
function spawnRagdoll(harness: Harness, x: number, y: number): Entity[] {
  const { scale } = harness
  const box = (width: number, height: number, dx: number, dy: number): Entity =>
    harness.spawn({ box: [width * scale, height * scale] }, x + dx * scale, y + dy * scale)
  const pin = (a: Entity, b: Entity, dx: number, dy: number, swing: number): void => {
    harness.world.joint({ type: 'pin', a, b, at: [x + dx * scale, y + dy * scale], limits: [-swing, swing] })
  }
  const torso = box(20, 40, 0, 0)
  const head = harness.spawn({ circle: 9 * scale }, x, y - 30 * scale)
  pin(torso, head, 0, -20, 0.5)
  const limbs = [-1, 1].flatMap((side) => {
    const [upperArm, forearm] = [20, 40].map((dx) => box(20, 7, side * dx, -15))
    const [thigh, shin] = [32, 56].map((dy) => box(8, 24, side * 6, dy))
    pin(torso, upperArm, side * 10, -15, 1.4)
    pin(upperArm, forearm, side * 30, -15, 1.2)
    pin(torso, thigh, side * 6, 20, 0.9)
    pin(thigh, shin, side * 6, 44, 1.1)
    return [upperArm, forearm, thigh, shin]
  })
  return [torso, head, ...limbs]
}

export function ragdolls(count: number): Scene {
  return {
    name: `a heap of ${count} ragdolls falls asleep`,
    needs: ['pin joints', 'polygons', 'contact rotation', 'sleeping'],
    play(harness) {
      const { scale } = harness
      harness.floor()
      const bodies = Array.from({ length: count }, (_, index) =>
        spawnRagdoll(harness, (((index * 17) % 41) - 20) * scale, -(80 + 115 * index) * scale),
      ).flat()
      harness.atMost('time until all sleep (s)', timeToSleep(harness, bodies, 15), 15)
      harness.count('bodies under the floor', bodies.filter(({ y }) => !(y < 0)).length, 0)
    },
  }
}
