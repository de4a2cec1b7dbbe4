import type { Entity, SpawnOptions } from './entity.ts'
import type { World } from './world.ts'

/** An entity whose `data` has a type. */
export type EntityWith<Data> = Omit<Entity, 'data'> & { readonly data: Data }

/** A kind of entity: a tag, with the type of the `data` that goes with it. `defineTag` makes one. */
export interface Tag<Data> {
  /** The `tag` of its entities. */
  readonly name: string
  /** `world.spawn`, with this tag. */
  spawn<Asset extends string>(
    world: World<Asset>,
    options: Omit<SpawnOptions<NoInfer<Asset>>, 'tag' | 'data'> & { readonly data: Data },
  ): EntityWith<Data>
  /** `world.all`, for this tag. */
  all(world: World): readonly EntityWith<Data>[]
  /** Whether the entity has this tag, such as one from a contact or a query. */
  is(entity: Entity | undefined): entity is Entity & EntityWith<Data>
}
