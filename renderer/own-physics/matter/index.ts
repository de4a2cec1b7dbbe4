// `evenstep/matter`: runs a game's own matter-js code.
import Matter from 'matter-js'
import type { Context } from '../../sim/api/context.ts'
import type { Look } from '../../sim/api/look.ts'
import type { System } from '../../sim/api/system.ts'
import { options as checkOptions } from '../../sim/errors/check.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import { show } from '../../sim/errors/wording.ts'
import { callable } from '../core/callable.ts'
import { SAVING_OPTIONS } from '../core/define-physics.ts'
import { librarySystem, requireNew } from '../core/library-system.ts'
import type { PhysicsSaving, PhysicsState } from '../core/options.ts'
import { describeBody, hasChanged } from './describe-body.ts'
import { createMouse } from './mouse.ts'
import { MatterRun } from './run.ts'
import { withoutPage } from './without-page.ts'

/** What a game's matter-js code returns: its engine, alone or with whatever else the game wants to reach. */
export type MatterWorld = Matter.Engine | { readonly engine: Matter.Engine }

/** What `matterSystem` takes. */
export interface MatterOptions<World extends MatterWorld, Saved = unknown>
  extends PhysicsSaving<NoInfer<World>, Saved> {
  /** The name of the system. 'matter' unless given. */
  readonly name?: string
  /**
   * Builds a new engine and its bodies. While it runs, `Render.create` and `Render.run` touch no page, `Runner.run`
   * hands its runner to Evenstep, and `Mouse.create` gives a mouse that follows the game's pointer.
   */
  setup(context: Context): World
  /** A body's look. Where this gives undefined, the body is drawn from its shape and its `render` options. */
  look?(body: Matter.Body): Look | undefined
}

const counters = Matter.Common as unknown as { _seed: number }
const filters = Matter.Body as unknown as { _nextCategory: number }

/** A system that steps a game's own matter-js engine, and gives each of its bodies an entity. */
export function matterSystem<World extends MatterWorld, Saved = unknown>(
  options: MatterOptions<World, Saved>,
): System<PhysicsState<World, Matter.Body>> {
  checkOptions('matterSystem', '', options, ['name', 'setup', 'look', ...SAVING_OPTIONS])
  const { name = 'matter', setup, look, load, ...saving } = options
  const call = `matterSystem '${name}'`
  callable(call, 'setup', setup)
  if (look !== undefined) callable(call, 'look', look)
  const runs = new WeakMap<World, MatterRun>()
  const runOf = (world: World): MatterRun => runs.get(world) as MatterRun
  let first: { seed: number; category: number } | undefined

  function start(context: Context, build: () => World): World {
    const mouse = createMouse(context.input.pointer)
    const { made: world, runner } = withoutPage(mouse, context.time, build)
    const engine = ((world as { engine?: unknown } | undefined)?.engine ?? world) as Matter.Engine | undefined
    if (!engine?.world || !engine.timing) {
      throw new EvenstepError(
        `${call}: setup must return the engine, or an object with it as engine. It gave ${show(world)}.`,
      )
    }
    requireNew(call, engine)
    runs.set(world, new MatterRun(engine, mouse, runner))
    return world
  }

  return librarySystem<World, Matter.Body, Saved>({
    ...saving,
    name,
    setup(context) {
      // matter-js keeps these for the whole page. Each run starts from the same ones, so that a replay does too.
      first ??= { seed: counters._seed, category: filters._nextCategory }
      counters._seed = first.seed
      filters._nextCategory = first.category
      return start(context, () => setup(context))
    },
    load: load && ((context, saved) => start(context, () => load(context, saved))),
    step: (context, world) => runOf(world).step(context),
    bodies: (world) => Matter.Composite.allBodies(runOf(world).engine.world),
    pose({ position, angle }, into) {
      into.x = position.x
      into.y = position.y
      into.angle = angle
    },
    describe: (body) => describeBody(body, look?.(body)),
    changed: hasChanged,
  })
}
