import type { LookTweenTargets, TweenOptions, TweenTargets } from '../../api/timing.ts'
import { isHandle } from '../../core/data/handle.ts'
import { labelOf } from '../../core/entities/entity-table.ts'
import type { Core } from '../../core/world/core.ts'
import { finite, options, record, refuse, within } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { parseColour } from '../../picture/colour.ts'
import { physicsSystem } from '../physics/system.ts'
import { FIELDS, PoseTweens } from './pose-tweens.ts'
import { checkTimeline, type Timeline } from './timeline.ts'
import { LOOK_DEFAULTS, ValueTweens } from './value-tweens.ts'

const LOOK_FIELDS = Object.keys(LOOK_DEFAULTS)
const ENTITY_FIELDS = [...FIELDS, ...LOOK_FIELDS]

/** Checks a game's tweens, and hands each to its kind. */
export class Tweens {
  readonly poses: PoseTweens
  readonly values: ValueTweens = new ValueTweens()
  private readonly core: Core

  constructor(core: Core) {
    this.core = core
    this.poses = new PoseTweens(core.table, core.use(physicsSystem).bodies)
  }

  /** `entity.tween` */
  startOnEntity(slot: number, to: TweenTargets & LookTweenTargets, given: TweenOptions): void {
    const entity = this.core.table.handleAt(slot)
    const call = `tween on ${labelOf(entity)}`
    options(call, '', to, ENTITY_FIELDS)
    const timeline = checkTimeline(call, given)
    const ofLook = Object.entries(to).filter(([field, value]) => LOOK_FIELDS.includes(field) && value !== undefined)
    for (const [field, value] of ofLook) {
      if (!this.core.entities.recordAt(slot).look)
        throw new EvenstepError(`${call}: it has no look, so no ${field}. Give it one.`)
      if (field === 'flash') within(call, field, value, 0, 1)
      else parseColour(call, field, value)
    }
    this.poses.start(call, slot, to, timeline)
    this.addValues(entity, ofLook, timeline, false)
  }

  /** The context's `tween`. */
  startOnData(target: object, to: object, given: TweenOptions): void {
    const call = 'tween'
    if (typeof target !== 'object' || target === null) refuse(call, 'its target', 'an object', target)
    if (isHandle(target))
      throw new EvenstepError(`${call}: its target is a handle. Use entity.tween, or give entity.data.`)
    const timeline = checkTimeline(call, given)
    const fields = Object.entries(record(call, 'to', to)).filter(([, value]) => value !== undefined)
    for (const [field, value] of fields) {
      const check = typeof value === 'string' ? parseColour : finite
      check(call, field, value)
      check(call, `the present ${field}`, (target as Record<string, unknown>)[field])
    }
    this.addValues(target, fields as [string, number | string][], timeline, this.core.inScene)
  }

  private addValues(target: object, fields: [string, number | string][], timeline: Timeline, inScene: boolean): void {
    for (const [field, to] of fields) this.values.add({ ...timeline, target, field, to, inScene, from: undefined })
  }
}
