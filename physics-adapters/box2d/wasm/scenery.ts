// Most of what Box2D holds of static bodies never changes: their shapes, their transforms and their tree. Snapshots share
// one copy of that, and a restore that finds it in place leaves it there.
import type { Instance } from './instance.ts'
import { ARRAY, BODY, BODY_SIM, BODY_TYPES, SET, SHAPE, TREE, TREE_NODE, WORLD } from './internals.ts'
import { copyRanges, type MemoryImage, RangeList, restoreMemory } from './memory-image.ts'

export interface SceneryImage extends MemoryImage {
  /** The address of the array of all shapes, which moves as it grows. */
  readonly shapes: number
}

/** Knows whether an instance still holds the scenery that was last copied. */
export class Scenery {
  private readonly instance: Instance
  private image: SceneryImage | undefined

  constructor(instance: Instance) {
    this.instance = instance
  }

  /** Call when a static body is added, moved or removed. */
  changed(): void {
    this.image = undefined
  }

  capture(): SceneryImage {
    this.image = this.inPlace() ?? { ...copyRanges(this.instance, this.findRanges()), shapes: this.shapes() }
    return this.image
  }

  /** Call before the rest of the memory is restored. */
  restore(image: SceneryImage): void {
    if (this.inPlace() !== image) restoreMemory(this.instance, image)
    this.image = image
  }

  /** Through the bindings, a game may have changed anything. */
  private inPlace(): SceneryImage | undefined {
    return this.image?.shapes === this.shapes() && !this.instance.emval.isUsed ? this.image : undefined
  }

  private shapes(): number {
    return this.instance.i32[this.instance.world + WORLD.shapes + ARRAY.data]
  }

  private findRanges(): number[] {
    const { i32, world } = this.instance
    const ranges = new RangeList()
    const sims = (i32[world + WORLD.sets] >> 2) + SET.size * SET.static + SET.bodies
    ranges.add(i32[sims], i32[sims] + 4 * BODY_SIM.size * i32[sims + ARRAY.count])
    const tree = world + WORLD.trees + TREE.size * BODY_TYPES.static
    ranges.add(i32[tree + TREE.nodes], i32[tree + TREE.nodes] + 4 * TREE_NODE.size * i32[tree + TREE.capacity])
    const end = (this.shapes() >> 2) + SHAPE.size * i32[world + WORLD.shapes + ARRAY.count]
    let start = this.shapes() >> 2
    for (let shape = start; shape < end; shape += SHAPE.size) {
      const body = (i32[world + WORLD.bodies] >> 2) + BODY.size * i32[shape + SHAPE.body]
      if (i32[shape + SHAPE.index] >= 0 && i32[body + BODY.set] === SET.static) continue
      ranges.add(4 * start, 4 * shape)
      start = shape + SHAPE.size
    }
    ranges.add(4 * start, 4 * end)
    return ranges.edges()
  }
}
