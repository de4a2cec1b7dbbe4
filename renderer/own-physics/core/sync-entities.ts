import type { Context } from '../../sim/api/context.ts'
import type { Entity } from '../../sim/api/entity.ts'
import type { Look } from '../../sim/api/look.ts'
import type { BodyPose, PhysicsOptions } from './options.ts'

/** An entity's look cannot be taken away, so this hides one. */
const HIDDEN = 0

const pose: BodyPose = { x: 0, y: 0, angle: 0 }

/** Gives each body an entity at its pose, and removes the entities of bodies that have gone. */
export function syncEntities<World, Body>(
  context: Context,
  options: Pick<PhysicsOptions<World, Body>, 'bodies' | 'pose' | 'describe' | 'changed'>,
  { world, entities }: { readonly world: World; readonly entities: Map<Body, Entity> },
): void {
  let count = 0
  for (const body of options.bodies(world)) {
    count++
    let entity = entities.get(body)
    // The end of a scene removes entities, while their bodies stay.
    if (!entity?.alive) {
      entity = context.world.spawn(options.describe(body, world))
      entities.set(body, entity)
    } else if (options.changed?.(body, world)) {
      const { shape, look, opacity = 1 } = options.describe(body, world)
      entity.shape = shape
      if (look) entity.setLook(look as Look)
      entity.opacity = look ? opacity : HIDDEN
    }
    pose.angle = 0
    options.pose(body, pose, world)
    // An engine goes on when a body's numbers overflow, and so does the game: the entity stays where it was.
    if (!Number.isFinite(pose.x + pose.y + pose.angle)) continue
    entity.x = pose.x
    entity.y = pose.y
    entity.angle = pose.angle
  }
  if (count === entities.size) return
  const present = new Set(options.bodies(world))
  for (const [body, entity] of entities) {
    if (present.has(body)) continue
    entity.remove()
    entities.delete(body)
  }
}
