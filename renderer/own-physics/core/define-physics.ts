import type { Entity } from '../../sim/api/entity.ts'
import type { System } from '../../sim/api/system.ts'
import { options as checkOptions } from '../../sim/errors/check.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import { callable } from './callable.ts'
import type { PhysicsOptions, PhysicsState } from './options.ts'
import { syncEntities } from './sync-entities.ts'

interface SavedPhysics<Saved> {
  readonly world: Saved
  /** In the order of `bodies`. */
  readonly entities: readonly (Entity | undefined)[]
  /** Those whose bodies have gone since the last step. */
  readonly leftOver: readonly Entity[]
}

export const SAVING_OPTIONS: readonly string[] = ['save', 'load', 'dispose', 'version', 'migrations']
const REQUIRED = ['setup', 'step', 'bodies', 'pose', 'describe'] as const

/**
 * Makes a system of any physics engine or integrator. Each tick it steps the world, and gives each body an entity that
 * carries only its pose, so that the body is drawn with interpolation and is covered by replays.
 */
export function definePhysics<World, Body, Saved = unknown>(
  options: PhysicsOptions<World, Body, Saved>,
): System<PhysicsState<World, Body>> {
  checkOptions('definePhysics', '', options, ['name', ...REQUIRED, 'changed', ...SAVING_OPTIONS])
  const call = `definePhysics '${options.name}'`
  for (const field of REQUIRED) callable(call, field, options[field])
  if (!options.save !== !options.load) throw new EvenstepError(`${call}: give both save and load, or neither.`)

  type State = { readonly world: World; readonly entities: Map<Body, Entity> }
  const system: System<State, SavedPhysics<Saved>> = {
    name: options.name,
    setup(context) {
      const state = { world: options.setup(context), entities: new Map() }
      syncEntities(context, options, state)
      return state
    },
    tick(context, state) {
      options.step(context, state.world)
      syncEntities(context, options, state)
    },
    dispose: ({ world }) => options.dispose?.(world),
    version: options.version,
  }
  const { save, load, migrations = {} } = options
  const migrate = Object.entries(migrations).map(([from, step]) => [
    from,
    (saved: { world: unknown }) => ({ ...saved, world: step(saved.world) }),
  ])
  const saving: Partial<typeof system> | undefined = save &&
    load && {
      save({ world, entities }) {
        const listed = Array.from(options.bodies(world), (body) => entities.get(body))
        const present = new Set(listed)
        return {
          world: save(world),
          entities: listed,
          leftOver: [...entities.values()].filter((one) => !present.has(one)),
        }
      },
      load(context, saved) {
        const world = load(context, saved.world)
        const entities = new Map<Body, Entity>()
        const bodies = Array.from(options.bodies(world))
        bodies.forEach((body, at) => {
          const entity = saved.entities[at]
          if (entity) entities.set(body, entity)
        })
        // Under keys that no world lists, these are removed in the next tick.
        for (const entity of [...saved.leftOver, ...saved.entities.slice(bodies.length)]) {
          if (entity) entities.set(Symbol() as Body, entity)
        }
        return { world, entities }
      },
    }
  return { ...system, ...saving, migrations: Object.fromEntries(migrate) } as System<PhysicsState<World, Body>>
}
