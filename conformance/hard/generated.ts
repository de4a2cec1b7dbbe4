// Piles and contraptions that are drawn from a seed. Nothing drives them, so no outcome but a few laws is known.
import { cos, hypot, sin } from '../../math/portable-math.ts'
import type { Entity } from '../../renderer/sim/api/entity.ts'
import type { Harness } from '../harness/harness.ts'
import type { Scene, Setting } from '../harness/scene.ts'
import { energyOf, maxOf, spawnRoom } from './measures.ts'
import { Random } from './random.ts'

const SECONDS = 4
/** The room is a grid of this many cells a side. A body starts in a cell of its own, so none overlaps another. */
const CELLS = 12
const CELL_PX = 40
const TICK_RATES = [20, 30, 50, 60, 60, 120, 144]
const JOINT_TYPES = ['pin', 'pin', 'pin', 'weld', 'distance', 'rope'] as const
/** A share of the energy at the start. Pushing overlapping bodies apart lifts them a little. */
const MAX_ENERGY_GAIN = 0.02

interface Body {
  readonly entity: Entity
  /** Inertia ⁄ mass, in px². */
  readonly gyration: number
}

/** Builds in a closed room, and keeps what is needed to check the laws. */
class Builder {
  readonly bodies: Body[] = []
  /** For each joint, how far it is open now, in px. */
  readonly gaps: (() => number)[] = []
  readonly cell: number
  private readonly harness: Harness
  private readonly random: Random

  constructor(harness: Harness, random: Random) {
    this.harness = harness
    this.random = random
    this.cell = CELL_PX * harness.scale
    harness.turnOnGravity()
    spawnRoom(harness, CELLS * this.cell, 2 * this.cell)
  }

  /** Loose bodies in flight, in the rows from `firstRow` down. */
  addPile(count: number, firstRow: number): void {
    const columns = this.random.integer(Math.ceil(count / (CELLS - firstRow)), CELLS)
    for (let index = 0; index < count; index++) {
      this.addBody(index % columns, firstRow + Math.floor(index / columns), 200)
    }
  }

  /** A row of bodies at rest, each joined to the one before. Either end may be joined to the world. */
  addLinkage(row: number): void {
    const { random } = this
    const count = random.integer(3, CELLS - 2)
    const links = Array.from({ length: count }, (_, index) => this.addBody(1 + index, row, 0))
    for (let index = 1; index < count; index++) this.join(links[index - 1], links[index], 1)
    if (random.between(0, 1) < 0.7) this.join(links[0], undefined, -1)
    if (random.between(0, 1) < 0.4) this.join(links[count - 1], undefined, 1)
  }

  private addBody(column: number, row: number, maxSpeed: number): Entity {
    const { harness, random, cell } = this
    const [x, y] = [column, row].map((index) => (index + 0.5 - CELLS / 2) * cell)
    const [width, height] = [random.between(0.3, 0.7) * cell, random.between(0.2, 0.7) * cell]
    const round = random.between(0, 1) < 0.3
    const body = {
      density: harness.density * random.powerOfTen(-0.5, 0.5),
      friction: random.between(0, 1),
      restitution: random.pick([0, 0, random.between(0, 0.8)]),
      vx: random.between(-maxSpeed, maxSpeed),
      vy: random.between(-maxSpeed, maxSpeed),
    }
    const entity = harness.spawn(
      round ? { circle: width / 2 } : { box: [width, height] },
      x,
      y,
      body,
      random.between(-3, 3),
    )
    this.bodies.push({ entity, gyration: round ? (width * width) / 8 : (width * width + height * height) / 12 })
    return entity
  }

  /** Joins `a` to what lies on that side of it: −1 for the left, 1 for the right. Without `b` that is the world. */
  private join(a: Entity, b: Entity | undefined, side: number): void {
    const { harness, random, cell } = this
    const type = random.pick(JOINT_TYPES)
    const length = type === 'pin' || type === 'weld' ? 0 : 0.8 * cell
    const from = [a.x + (side * (cell - length)) / 2, a.y] as const
    const to = [from[0] + side * length, a.y] as const
    if (type === 'pin')
      harness.world.joint({ type, a, b, at: from, limits: random.pick([undefined, [-1, 0.5] as const]) })
    else if (type === 'weld') harness.world.joint({ type, a, b, at: from })
    else harness.world.joint({ type, a, b, from, to })
    const [endA, endB] = [follow(a, from), follow(b, to)]
    this.gaps.push(() => {
      const excess = hypot(endA()[0] - endB()[0], endA()[1] - endB()[1]) - length
      return type === 'rope' ? Math.max(0, excess) : Math.abs(excess)
    })
  }
}

/** Fixes a point of the world to a body, and tells from then on where it is. */
function follow(body: Entity | undefined, point: readonly [number, number]): () => readonly [number, number] {
  if (!body) return () => point
  const [x, y, c, s] = [point[0] - body.x, point[1] - body.y, cos(body.angle), sin(body.angle)]
  return () => body.toWorld(c * x + s * y, c * y - s * x)
}

function checkLaws(harness: Harness, { bodies, gaps, cell }: Builder): void {
  const half = (CELLS * cell) / 2
  const energy = (): number => bodies.reduce((sum, { entity, gyration }) => sum + energyOf(entity, gyration, half), 0)
  const widestGap = (): number => maxOf(gaps, (gap) => gap()) / cell
  const start = energy()
  let gap = 0
  const greatest = harness.maxOver(SECONDS, () => {
    gap = Math.max(gap, widestGap())
    return energy()
  })
  const inside = bodies.filter(({ entity: { x, y } }) => Math.abs(x) < half && Math.abs(y) < half)
  harness.atMost('energy gained ⁄ energy at the start', Math.max(0, greatest / start - 1), MAX_ENERGY_GAIN)
  harness.count('bodies that escaped, or whose place is NaN', bodies.length - inside.length, 0)
  if (gaps.length === 0) return
  harness.atMost('widest joint gap at any time (links)', gap, 0.5)
  harness.atMost('widest joint gap at the end (links)', widestGap(), 0.25)
}

/** An odd seed gives a pile, and an even one a contraption. The seed also chooses the tick rate, size and mass. */
export function generate(seed: number): [Scene, Setting] {
  const random = new Random(seed)
  const [tickRate, scale, density] = [random.pick(TICK_RATES), random.powerOfTen(-0.3, 0.7), random.powerOfTen(-2, 2)]
  const layoutSeed = random.integer(0, 2 ** 31)
  const jointed = seed % 2 === 0
  const scene: Scene = {
    name: `generated ${jointed ? 'contraption' : 'pile'} ${seed} stays whole and gains no energy`,
    needs: jointed ? ['polygons', 'pin joints', 'weld joints', 'distance joints', 'rope joints'] : ['polygons'],
    play(harness) {
      const layout = new Random(layoutSeed)
      const builder = new Builder(harness, layout)
      const linkages = jointed ? layout.integer(1, 4) : 0
      for (let row = 0; row < linkages; row++) builder.addLinkage(1 + row)
      builder.addPile(jointed ? layout.integer(0, 12) : layout.integer(10, 60), 1 + linkages)
      checkLaws(harness, builder)
    },
  }
  return [
    scene,
    { name: `at ${tickRate} ticks a second, ${scale.toFixed(1)} times the size`, tickRate, scale, density },
  ]
}
