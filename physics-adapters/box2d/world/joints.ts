import type { JointDescription } from '../../contract.ts'
import { JointGap } from '../../corrections/joint-gap.ts'
import { JointSupport } from '../../corrections/joint-support.ts'
import { JOINT_RECORD, Joint } from './joint.ts'
import { fitSleepThreshold, setMayRest } from './sleep.ts'
import { brakeSpans, findSpans, hasMotor } from './spans.ts'
import { Table } from './table.ts'
import { type Body, PX_PER_METRE, type World } from './world.ts'

/** Sleep takes half a second, so whether jointed bodies may rest need be decided only once in this many steps. */
const STEPS_BETWEEN_SLEEP_CHECKS = 16

/**
 * A gap of up to this many pixels in a new joint is taken for its own give under a load. Box2D's joints are stiff
 * springs, so a wider gap that is left to them throws whatever lies on their bodies.
 */
const GIVE_PX = 0.15

/** The joints of a world. */
export class Joints {
  /** By id. */
  readonly all: (Joint | undefined)[] = []
  readonly records: Table<Float64Array> = new Table(new Float64Array(0))
  /** These are in the order of their ids, and are made again after any change. */
  private readonly live: Joint[] = []
  private readonly changing: Joint[] = []
  private readonly breakable: Joint[] = []
  private areListed = true
  /** The links of the spans, or undefined once the joints have changed. */
  private spans: Body[] | undefined
  private readonly world: World
  private support: JointSupport = new JointSupport()

  constructor(world: World) {
    this.world = world
  }

  get list(): readonly Joint[] {
    if (!this.areListed) this.relist()
    return this.live
  }

  get hasBreakable(): boolean {
    return this.list.length > 0 && this.breakable.length > 0
  }

  add(id: number, description: JointDescription): void {
    const joint = this.enter(id, description)
    const isPoint = description.type === 'pin' || description.type === 'weld'
    joint.gap = isPoint ? JointGap.of(description, this.world.motion.poses, GIVE_PX) : undefined
    joint.create()
  }

  change(id: number, description: JointDescription): void {
    const joint = this.all[id] as Joint
    const changed = joint.changesWithSteps
    if (hasMotor(description) !== hasMotor(joint.description)) this.spans = undefined
    joint.description = description
    if (joint.changesWithSteps !== changed) this.areListed = false
    joint.wake()
    joint.configure()
  }

  remove(id: number): void {
    const joint = this.all[id] as Joint
    joint.destroy()
    this.all[id] = undefined
    this.support.remove(id)
    this.spans = undefined
    this.areListed = false
    if (joint.a) fitSleepThreshold(this.world, joint.a)
    if (joint.b) fitSleepThreshold(this.world, joint.b)
  }

  /** Call before each step. */
  update(): void {
    const { list, changing } = this
    for (let at = 0; at < changing.length; at++) changing[at].update()
    this.spans ??= findSpans(list)
    brakeSpans(this.world, this.spans)
    if (list.length > 0 && this.world.state.steps % STEPS_BETWEEN_SLEEP_CHECKS === 0) this.fitSleepThresholds()
  }

  /** Box2D keeps the impulses of only its last substep, which would miss a jerk. Call after each substep. */
  sumImpulses(): void {
    const { data } = this.records
    for (let at = 0; at < this.breakable.length; at++) {
      const joint = this.breakable[at]
      if (!joint.isAwake) continue
      joint.readImpulse()
      data[JOINT_RECORD.size * joint.id + JOINT_RECORD.impulse] += joint.impulse[0]
      data[JOINT_RECORD.size * joint.id + JOINT_RECORD.impulse + 1] += joint.impulse[1]
    }
  }

  /** Call after a tick of that many seconds. A joint that slept through any of it keeps the force that it had. */
  finishTick(seconds: number): void {
    const { data } = this.records
    for (let at = 0; at < this.breakable.length; at++) {
      const record = JOINT_RECORD.size * this.breakable[at].id
      const x = data[record + JOINT_RECORD.impulse]
      const y = data[record + JOINT_RECORD.impulse + 1]
      data[record + JOINT_RECORD.impulse] = data[record + JOINT_RECORD.impulse + 1] = 0
      if (this.breakable[at].isAwake)
        data[record + JOINT_RECORD.force] = (Math.sqrt(x * x + y * y) * PX_PER_METRE) / seconds
    }
  }

  force(id: number): number {
    return this.records.data[JOINT_RECORD.size * id + JOINT_RECORD.force]
  }

  /** For each joint that is still closing a gap: its id, and then the gap. */
  saveGaps(): number[][] {
    return this.list.flatMap(({ id, gap }) => (gap ? [[id, ...gap.save()]] : []))
  }

  /** Takes on the joints that Box2D's restored memory holds. Call once the bodies are restored. */
  restore(descriptions: readonly (JointDescription | undefined)[], gaps: number[][], areBodiesNew: boolean): void {
    const { all } = this
    let isSame = !areBodiesNew
    for (let id = 0; isSame && id < Math.max(all.length, descriptions.length); id++) {
      isSame = all[id]?.description === descriptions[id]
    }
    if (!isSame) {
      for (const body of this.world.bodies) if (body) body.supported = false
      all.length = 0
      this.support = new JointSupport()
      this.spans = undefined
      for (const [id, description] of descriptions.entries()) if (description) this.enter(id, description)
    }
    for (const joint of all) if (joint) joint.gap = undefined
    for (const [id, ...gap] of gaps) (all[id] as Joint).gap = JointGap.load(gap)
    this.areListed = false
  }

  private enter(id: number, description: JointDescription): Joint {
    const joint = new Joint(this.world, this.records, id, description)
    while (this.all.length <= id) this.all.push(undefined)
    this.all[id] = joint
    this.support.add(id, description, joint.a, joint.b)
    this.spans = undefined
    this.areListed = false
    return joint
  }

  private relist(): void {
    const { live, changing, breakable } = this
    live.length = changing.length = breakable.length = 0
    for (const joint of this.all) {
      if (!joint) continue
      live.push(joint)
      if (joint.changesWithSteps) changing.push(joint)
      if (joint.description.breakable) breakable.push(joint)
    }
    this.areListed = true
  }

  /** A motor may turn more slowly than a body at rest trembles, and must not be stopped for it. */
  private fitSleepThresholds(): void {
    const { world, live } = this
    this.support.update()
    for (let at = 0; at < live.length; at++) {
      const { a, b } = live[at]
      if (a) setMayRest(world, a, a.supported || a.touches > 0)
      if (b) setMayRest(world, b, b.supported || b.touches > 0)
    }
    for (let at = 0; at < live.length; at++) {
      const { description: joint } = live[at]
      if ((joint.type !== 'pin' && joint.type !== 'slider') || !joint.motor?.speed) continue
      const { a, b } = live[at]
      if (a) setMayRest(world, a, false)
      if (b) setMayRest(world, b, false)
    }
  }
}
