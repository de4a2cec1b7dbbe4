import type { TweenTargets } from '../../api/timing.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { finite, notNegative, within } from '../../errors/check.ts'
import { POSE, SIZE_AND_SCALE } from '../../picture/picture.ts'
import type { Bodies } from '../physics/bodies.ts'
import { measure, ROUNDING, type Timeline } from './timeline.ts'

/** In the order of a pose and then of the size and scale. */
export const FIELDS = ['x', 'y', 'angle', 'width', 'height', 'scaleX', 'scaleY', 'opacity'] as const

/** The movement of one field of one entity. */
interface Tween extends Timeline {
  readonly slot: number
  readonly id: number
  readonly field: number
  readonly to: number
  /** NaN until its delay is over. */
  from: number
}

/** The schema of a tween in a saved game. */
export interface SavedTween extends Omit<Tween, 'field'> {
  readonly field: keyof TweenTargets
}

export class PoseTweens {
  private all: Tween[] = []
  private readonly byField: Map<number, Tween> = new Map()
  private readonly value: Float64Array = new Float64Array(1)
  private readonly table: EntityTable
  private readonly bodies: Bodies

  constructor(table: EntityTable, bodies: Bodies) {
    this.table = table
    this.bodies = bodies
  }

  /** Checks everything before it starts anything. */
  start(call: string, slot: number, targets: TweenTargets, timeline: Timeline): void {
    const shared = { ...timeline, slot, id: this.table.picture.ids[slot], from: Number.NaN }
    const made = FIELDS.flatMap((name, field) => {
      const to = targets[name]
      if (to === undefined) return []
      if (name === 'opacity') within(call, name, to, 0, 1)
      return { ...shared, field, to: (name === 'width' || name === 'height' ? notNegative : finite)(call, name, to) }
    })
    for (const tween of made) this.add(tween)
  }

  step(dt: number): void {
    const { all, byField } = this
    const { ids } = this.table.picture
    let kept = 0
    for (let i = 0; i < all.length; i++) {
      const tween = all[i]
      const alive = ids[tween.slot] === tween.id
      if (alive && !tween.done) {
        all[kept++] = tween
        tween.elapsed += dt
        if (tween.elapsed > ROUNDING) this.advance(tween, dt)
        continue
      }
      if (alive && this.isDriven(tween) && !Number.isNaN(tween.from)) {
        this.bodies.motionOf(tween.slot)[3 * tween.slot + tween.field] = 0
        this.bodies.velocityChanged(tween.slot)
      }
      if (byField.get(keyOf(tween)) === tween) byField.delete(keyOf(tween))
    }
    if (kept < all.length) all.length = kept
  }

  save(): SavedTween[] {
    return this.all.map(({ slot, id, field, to, seconds, ease, yoyo, loop, from, elapsed, done }) => ({
      slot,
      id,
      field: FIELDS[field],
      to,
      seconds,
      ease,
      yoyo,
      loop,
      from,
      elapsed,
      done,
    }))
  }

  load(saved: readonly SavedTween[]): void {
    this.all = []
    this.byField.clear()
    for (const tween of saved) this.add({ ...tween, field: FIELDS.indexOf(tween.field) })
  }

  private add(tween: Tween): void {
    const earlier = this.byField.get(keyOf(tween))
    if (earlier) earlier.done = true
    this.byField.set(keyOf(tween), tween)
    this.all.push(tween)
  }

  private advance(tween: Tween, dt: number): void {
    const { table, bodies, value } = this
    const { slot, field } = tween
    const numbers = field < POSE ? table.picture.poses : table.picture.sizeAndScale
    const at = field < POSE ? slot * POSE + field : slot * SIZE_AND_SCALE + field - POSE
    if (Number.isNaN(tween.from)) tween.from = numbers[at]
    const restarted = measure(tween, value)
    if (tween.done) value[0] = tween.yoyo ? tween.from : tween.to
    else value[0] = tween.from + (tween.to - tween.from) * value[0]
    if (restarted && !tween.yoyo) this.jumpBack(tween, numbers, at)
    if (this.isDriven(tween)) {
      bodies.motionOf(slot)[at] = (value[0] - numbers[at]) / dt
      bodies.velocityChanged(slot)
      return
    }
    const name = FIELDS[field]
    if (name === 'opacity') numbers[at] = Math.max(0, Math.min(1, value[0]))
    else numbers[at] = name === 'width' || name === 'height' ? Math.max(0, value[0]) : value[0]
    if (field >= POSE) table.sizeOrScaleChanged(slot)
    else if (bodies.all[slot]) bodies.poseChanged(slot)
  }

  /** A loop starts again from where it began, and is neither drawn nor driven on the way back there. */
  private jumpBack(tween: Tween, numbers: Float64Array, at: number): void {
    const { picture } = this.table
    const previous = tween.field < POSE ? picture.previousPoses : picture.previousSizeAndScale
    numbers[at] += tween.from - tween.to
    previous[at] += tween.from - tween.to
    if (tween.field < POSE) picture.previousRevision = -1
    if (this.isDriven(tween)) this.bodies.poseChanged(tween.slot)
  }

  /** A kinematic body is given the velocity that takes it there, so that it carries what stands on it. */
  private isDriven({ slot, field }: Tween): boolean {
    const body = this.bodies.all[slot]
    return field < POSE && body?.description.type === 'kinematic' && !body.walks
  }
}

function keyOf({ slot, field }: Tween): number {
  return slot * FIELDS.length + field
}
