import { math } from 'evenstep'
import { type Exhibit, GOLD, GRAVITY, piece, STONE, shade, wall } from './exhibit.ts'

const ELASTIC = { restitution: 1, friction: 0 } as const
const ROOM = 400
const GAS_BOX = 20
const GAS_SPEED = 250
const GAS_COUNT = 50
const DRUM_BOXES = 150

const gasStart = (index: number): [number, number] => [-162 + (index % 10) * 36, -150 + Math.floor(index / 10) * 50]
/** For each unit of mass, above the floor of the room. */
const heightEnergy = (y: number): number => GRAVITY * (ROOM / 2 - GAS_BOX / 2 - y)

export const gas: Exhibit = {
  name: 'Elastic gas',
  expected: 'With no friction and perfect bounces, the energy stays at 100%.',
  needs: [],
  view: [0, -10, 980],
  build({ world, random }) {
    for (const side of [-220, 220]) {
      wall(world, 0, side, ROOM + 80, 40)
      wall(world, side, 0, 40, ROOM)
    }
    for (let index = 0; index < GAS_COUNT; index++) {
      const direction = 2 * Math.PI * random()
      const body = { ...ELASTIC, vx: GAS_SPEED * math.cos(direction), vy: GAS_SPEED * math.sin(direction) }
      piece(world, ...gasStart(index), { box: [GAS_BOX, GAS_BOX] }, shade(index / GAS_COUNT), body)
    }
  },
  measure(world) {
    let [start, now] = [0, 0]
    for (const [index, { y, vx, vy, spin }] of world.all('piece').entries()) {
      start += (GAS_SPEED * GAS_SPEED) / 2 + heightEnergy(gasStart(index)[1])
      now += (vx * vx + vy * vy + ((GAS_BOX * GAS_BOX) / 6) * spin * spin) / 2 + heightEnergy(y)
    }
    return `Energy ${((100 * now) / start).toFixed(1)}%`
  },
}

export const cradle: Exhibit = {
  name: 'Row of balls',
  expected: 'The blow passes along the row, so one ball moves at a time.',
  needs: [],
  view: [0, 0, 800],
  build({ world }) {
    for (const x of [-340, 340]) wall(world, x, 0, 40, 160)
    for (let index = 0; index < 5; index++) {
      const body = { ...ELASTIC, gravityScale: 0, vx: index === 0 ? 400 : 0 }
      piece(
        world,
        index === 0 ? -280 : 41 * index - 102,
        0,
        { circle: 20 },
        index === 0 ? GOLD : shade(index / 5),
        body,
      )
    }
  },
  measure: (world) =>
    `${world
      .all('piece')
      .map(({ vx }) => Math.round(Math.abs(vx)))
      .join(', ')} px/s`,
}

export const oneSpot: Exhibit = {
  name: 'One spot',
  expected: 'Twenty balls that start on one spot part gently.',
  needs: [],
  view: [0, 0, 800],
  build({ world }) {
    for (let index = 0; index < 20; index++)
      piece(world, 0, 0, { circle: 10 }, shade(index / 20), { gravityScale: 0, damping: 0.3 })
  },
  measure: (world) =>
    `Fastest ${Math.max(...world.all('piece').map(({ vx, vy }) => math.hypot(vx, vy))).toFixed(0)} px/s`,
}

export const drum: Exhibit = {
  name: 'Drum',
  expected: 'No small box gets through the thin, turning walls.',
  needs: [],
  view: [0, -20, 1200],
  build({ world }) {
    const compound = [-ROOM / 2, ROOM / 2].flatMap((offset) => [
      { box: [ROOM + 10, 10] as const, y: offset },
      { box: [10, ROOM + 10] as const, x: offset },
    ])
    world.spawn({ shape: { compound }, body: { type: 'kinematic', spin: 1 }, look: { fill: STONE, stroke: '#7d8ab5' } })
  },
  tick({ world }, age) {
    if (age < DRUM_BOXES) piece(world, (age % 10) * 14 - 63, 0, { box: [10, 10] }, shade(age / DRUM_BOXES))
  },
  measure: (world) => `${world.all('piece').filter(({ x, y }) => math.hypot(x, y) > 0.75 * ROOM).length} escaped`,
}
