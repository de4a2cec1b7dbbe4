import { hypot } from '../../math/portable-math.ts'
import type { Entity } from '../../renderer/sim/api/entity.ts'
import type { Harness } from '../harness/harness.ts'

/** A row of boxes that are pinned end to end. It starts level, at the origin, where it is pinned to the world. */
export class Linkage {
  readonly links: Entity[] = []
  /** Of one link, and of the whole row, in px. */
  readonly linkLength: number
  readonly length: number
  private readonly harness: Harness
  private pinnedAtBothEnds = false

  /** `size` is one link's, before the scene's scale. The last link is `lastMassRatio` times as heavy as the others. */
  constructor(harness: Harness, count: number, size: readonly [number, number], lastMassRatio = 1) {
    const { links } = this
    const length = size[0] * harness.scale
    this.harness = harness
    this.linkLength = length
    this.length = count * length
    for (let index = 0; index < count; index++) {
      const body = index > 0 && index === count - 1 ? { mass: lastMassRatio * links[0].mass } : {}
      const link = harness.spawn({ box: [length, size[1] * harness.scale] }, (index + 0.5) * length, 0, body)
      harness.world.joint({ type: 'pin', a: link, b: links[index - 1], at: [index * length, 0] })
      links.push(link)
    }
  }

  pinFarEnd(): void {
    this.harness.world.joint({ type: 'pin', a: this.links[this.links.length - 1], at: [this.length, 0] })
    this.pinnedAtBothEnds = true
  }

  /** How far each joint is open, in px. */
  gaps(): number[] {
    const starts = this.links.map((link) => link.toWorld(-this.linkLength / 2, 0))
    const ends = [[0, 0] as const, ...this.links.map((link) => link.toWorld(this.linkLength / 2, 0))]
    if (this.pinnedAtBothEnds) starts.push([this.length, 0])
    return starts.map(([x, y], index) => hypot(x - ends[index][0], y - ends[index][1]))
  }

  /** Its length along the links and their gaps, over its length as built. */
  stretch(): number {
    return 1 + this.gaps().reduce((sum, gap) => sum + gap) / this.length
  }
}
