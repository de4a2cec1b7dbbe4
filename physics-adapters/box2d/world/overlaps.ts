// Box2D pushes overlapping bodies apart at one speed, which must be high to carry a deep pile. Where several overlap, some
// of that speed stays with them, and a heap that was spawned on one spot bursts. We want such bodies to part gently, so
// the solver is shown only a little of their overlap in each step.
import { cos, sin } from '../../../math/portable-math.ts'
import { normalise } from '../../corrections/placed-piece.ts'
import { CONTACT, CONTACT_BIAS_PER_SUBSTEP, CONTACT_SIM, POINT, SET } from '../wasm/internals.ts'
import { Table } from './table.ts'
import { type Body, PX_PER_METRE, type World } from './world.ts'

/** An overlap of less than this many pixels is left to Box2D. So is one that grows by as much, as it bears a load. */
const SHALLOW_PX = 1
/** In a second, two bodies part by this many times the half thickness of the thinner. */
const PARTING_RATE = 2
/** No number of these makes a whole turn, so directions that are this many radians apart never coincide. */
const GOLDEN_ANGLE = 2.399963229728653
const ENTRY = { size: 4, index: 0, generation: 1, depth: 2, speed: 3 } as const

/** The contacts between dynamic bodies that began deep inside each other. */
export class Overlaps {
  readonly entries: Table<Float64Array> = new Table(new Float64Array(0))
  private readonly world: World

  constructor(world: World) {
    this.world = world
  }

  /** Call for each contact that begins. */
  consider(index: number, a: Body, b: Body): void {
    const { world, entries } = this
    const { i32, f32 } = world.instance
    const sim = world.contactSimOf(world.contactAt(index))
    const normal = sim + CONTACT_SIM.normal
    // Circles with one centre get no normal from Box2D, and would never part. Each body is given a direction.
    if (f32[normal] === 0 && f32[normal + 1] === 0) {
      const axis = {
        x: cos(GOLDEN_ANGLE * b.id) - cos(GOLDEN_ANGLE * a.id),
        y: sin(GOLDEN_ANGLE * b.id) - sin(GOLDEN_ANGLE * a.id),
      }
      normalise(axis)
      f32[normal] = axis.x
      f32[normal + 1] = axis.y
    }
    const depth = -f32[world.deepestPoint(sim) + POINT.separation] * PX_PER_METRE
    if (depth < SHALLOW_PX || a.description.type !== 'dynamic' || b.description.type !== 'dynamic') return
    const entry = entries.length
    entries.extend(entry + ENTRY.size)
    entries.data[entry + ENTRY.index] = index
    entries.data[entry + ENTRY.generation] = i32[world.contactAt(index) + CONTACT.generation]
    entries.data[entry + ENTRY.depth] = depth
    entries.data[entry + ENTRY.speed] = (PARTING_RATE * Math.min(a.halfThickness, b.halfThickness)) / PX_PER_METRE
  }

  /** Call just before the solver runs. */
  soften(): void {
    const { world, entries } = this
    const { i32, f32 } = world.instance
    const { data } = entries
    let kept = 0
    for (let entry = 0; entry < entries.length; entry += ENTRY.size) {
      const contact = world.contactAt(data[entry + ENTRY.index] | 0)
      if (i32[contact + CONTACT.set] !== SET.awake || !(i32[contact + CONTACT.flags] & CONTACT.isTouching)) continue
      if (i32[contact + CONTACT.generation] !== data[entry + ENTRY.generation]) continue
      const sim = world.contactSimOf(contact)
      const depth = -f32[world.deepestPoint(sim) + POINT.separation]
      const shown = (data[entry + ENTRY.speed] * world.state.substep) / CONTACT_BIAS_PER_SUBSTEP
      if (depth < shown || depth * PX_PER_METRE > data[entry + ENTRY.depth] + SHALLOW_PX) continue
      for (let point = 0; point < i32[sim + CONTACT_SIM.pointCount]; point++) {
        const separation = sim + CONTACT_SIM.points + POINT.size * point + POINT.separation
        if (f32[separation] < 0) f32[separation] *= shown / depth
      }
      data.copyWithin(kept, entry, entry + ENTRY.size)
      kept += ENTRY.size
    }
    entries.length = kept
  }
}
