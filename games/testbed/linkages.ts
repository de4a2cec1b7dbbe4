import { type Entity, math, type World } from 'evenstep'
import { countAwake, type Exhibit, floor, GOLD, piece, shade, wall } from './exhibit.ts'

const PLANKS = 60
const PLANK_LENGTH = 20
const LINKS = 30
const LINK_LENGTH = 15

/** A level row of boxes from `x`, pinned end to end and to the world at its start. Returns the last. */
function spawnLinks(world: World, x: number, count: number, length: number, thickness: number): Entity {
  const links = Array.from({ length: count }, (_, index) =>
    piece(world, x + (index + 0.5) * length, 0, { box: [length, thickness] }, shade(index / count)),
  )
  for (const [index, a] of links.entries())
    world.joint({ type: 'pin', a, b: links[index - 1], at: [x + index * length, 0] })
  return links[count - 1]
}

/** The links are the first pieces of their scene. */
function measureGaps(world: World, count: number, length: number): string {
  const links = world.all('piece')
  let widest = 0
  for (let index = 1; index < count; index++) {
    const [end, start] = [links[index - 1].toWorld(length / 2, 0), links[index].toWorld(-length / 2, 0)]
    widest = Math.max(widest, math.hypot(end[0] - start[0], end[1] - start[1]))
  }
  return `Widest joint gap ${widest.toFixed(2)} px`
}

export const bridge: Exhibit = {
  name: 'Bridge',
  expected: 'Sixty planks carry their load, and no joint opens.',
  needs: ['pin joints'],
  view: [0, -40, 1450],
  build({ world }) {
    const end = (PLANKS * PLANK_LENGTH) / 2
    for (const side of [-1, 1]) wall(world, side * (end + 210), 394, 400, 800)
    world.joint({ type: 'pin', a: spawnLinks(world, -end, PLANKS, PLANK_LENGTH, 8), at: [end, 0] })
    for (const x of [-60, 0, 60]) piece(world, x, -60, { box: [34, 34] }, GOLD)
    piece(world, -450, -120, { circle: 26 }, GOLD)
  },
  measure: (world) => measureGaps(world, PLANKS, PLANK_LENGTH),
}

export const chain: Exhibit = {
  name: 'Heavy chain',
  expected: 'Thirty links swing a weight of 200 links, and keep their length.',
  needs: ['pin joints'],
  view: [0, 200, 1200],
  build({ world }) {
    const last = spawnLinks(world, 0, LINKS, LINK_LENGTH, 5)
    const weight = piece(world, LINKS * LINK_LENGTH + 24, 0, { circle: 24 }, GOLD, { mass: 200 * last.mass })
    world.joint({ type: 'pin', a: last, b: weight, at: [LINKS * LINK_LENGTH, 0] })
    world.spawn({ shape: { circle: 9 }, depth: 1, look: { fill: '#dfe6ff' } })
  },
  measure: (world) => measureGaps(world, LINKS, LINK_LENGTH),
}

function spawnRagdoll(world: World, x: number, y: number, fill: string): void {
  const part = (dx: number, dy: number, width: number, height: number): Entity =>
    piece(world, x + dx, y + dy, { box: [width, height] }, fill)
  const pin = (a: Entity, b: Entity, dx: number, dy: number, swing: number): void => {
    world.joint({ type: 'pin', a, b, at: [x + dx, y + dy], limits: [-swing, swing] })
  }
  const torso = part(0, 0, 20, 40)
  pin(torso, piece(world, x, y - 30, { circle: 9 }, '#ffe3c4'), 0, -20, 0.5)
  for (const side of [-1, 1]) {
    const [upperArm, thigh] = [part(20 * side, -15, 20, 7), part(6 * side, 32, 8, 24)]
    pin(torso, upperArm, 10 * side, -15, 1.4)
    pin(upperArm, part(40 * side, -15, 20, 7), 30 * side, -15, 1.2)
    pin(torso, thigh, 6 * side, 20, 0.9)
    pin(thigh, part(6 * side, 56, 8, 24), 6 * side, 44, 1.1)
  }
}

export const ragdolls: Exhibit = {
  name: 'Ragdolls',
  expected: 'Twelve land in a heap, lie still and fall asleep.',
  needs: ['pin joints'],
  view: [0, -160, 760],
  build({ world, random }) {
    floor(world)
    for (let index = 0; index < 12; index++)
      spawnRagdoll(world, 120 * random() - 60, -90 - 115 * index, shade(index / 12))
  },
  measure: countAwake,
}
