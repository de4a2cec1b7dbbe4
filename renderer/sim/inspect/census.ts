import type { SlottedEntity } from '../core/entities/entity-table.ts'
import type { Core } from '../core/world/core.ts'
import { POSE } from '../picture/picture.ts'

/** How an entity came to be. Unlike its id, this does not depend on what else its run has spawned or removed. */
interface Origin {
  /** Its name, tag, shape and kind of look, and its parent's. */
  readonly kind: string
  /** Its kind, the tick of its spawn, and its place in the order of that tick's spawns of that kind. */
  readonly key: string
  /** Where in the world it was at the end of that tick. */
  readonly startX: number
  readonly startY: number
}

/** A living entity, with its place in the world. */
export interface CountedEntity extends Origin {
  readonly name: string | undefined
  readonly x: number
  readonly y: number
}

/** Notes the origin of each entity of a run, so that its counterpart in another run of the game can be found. */
export class Census {
  private readonly core: Core
  private readonly origins: WeakMap<SlottedEntity, Origin> = new WeakMap()
  private readonly pose: Float64Array = new Float64Array(POSE)
  private nextId: number = 0
  private structureVersion: number = 0

  constructor(core: Core) {
    this.core = core
    this.update()
  }

  /** Call after every tick. */
  update(): void {
    const { table, picture, entities } = this.core
    if (table.nextId === this.nextId && picture.structureVersion === this.structureVersion) return
    this.nextId = table.nextId
    this.structureVersion = picture.structureVersion
    const counts = new Map<string, number>()
    for (const entity of entities.all) {
      if (this.origins.has(entity)) continue
      const kind = this.kindOf(entity)
      const count = counts.get(kind) ?? 0
      counts.set(kind, count + 1)
      table.worldPose(entity.slot, this.pose)
      const [startX, startY] = this.pose
      this.origins.set(entity, { kind, key: `${table.tick} ${count} ${kind}`, startX, startY })
    }
  }

  list(): CountedEntity[] {
    const { table, entities } = this.core
    return entities.all.flatMap((entity) => {
      const origin = this.origins.get(entity)
      table.worldPose(entity.slot, this.pose)
      return origin ? { ...origin, name: entity.name, x: this.pose[0], y: this.pose[1] } : []
    })
  }

  private kindOf({ slot, name, tag }: SlottedEntity): string {
    const { table, picture, entities } = this.core
    const content = picture.appearances[slot]?.content
    const shape = Object.keys(entities.recordAt(slot).shape ?? {})
    const own = JSON.stringify([name, tag, shape, content?.kind, content?.kind === 'image' && content.sheet])
    const parent = picture.parents[slot]
    return parent < 0 ? own : own + this.kindOf(table.handleAt(parent))
  }
}
