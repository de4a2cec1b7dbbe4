// `evenstep/planck`: runs a game's own planck code.
import type * as planck from 'planck'
import type { Context } from '../../sim/api/context.ts'
import type { Look } from '../../sim/api/look.ts'
import type { System } from '../../sim/api/system.ts'
import { options as checkOptions, flag, type Pair, pair, positive } from '../../sim/errors/check.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import { show } from '../../sim/errors/wording.ts'
import { callable } from '../core/callable.ts'
import { SAVING_OPTIONS } from '../core/define-physics.ts'
import { librarySystem, requireNew } from '../core/library-system.ts'
import type { PhysicsSaving, PhysicsState } from '../core/options.ts'
import { describeBody, hasChanged } from './describe-body.ts'

/** What a game's planck code returns: its world, alone or with whatever else the game wants to reach. */
export type PlanckWorld = planck.World | { readonly world: planck.World }

/** What `planckSystem` takes. */
export interface PlanckOptions<World extends PlanckWorld, Saved = unknown>
  extends PhysicsSaving<NoInfer<World>, Saved> {
  /** The name of the system. 'planck' unless given. */
  readonly name?: string
  /** Builds a new world and its bodies. */
  setup(context: Context): World
  /** Advances the world by a tick. Unless given, it is `world.step(context.dt)`. */
  step?(context: Context, world: NoInfer<World>): void
  /** How many pixels one of the world's units of length is drawn as. 30 unless given. */
  readonly scale?: number
  /** Where the world's origin is drawn, in pixels. [0, 0] unless given. */
  readonly origin?: Pair
  /** Whether the world's y points up, as in planck's testbed. True unless given. */
  readonly yUp?: boolean
  /** A body's look. Where this gives undefined, the body is drawn from its fixtures and its `style`. */
  look?(body: planck.Body): Look | undefined
}

const DEFAULT_SCALE = 30

const worldOf = (made: PlanckWorld): planck.World => ('getBodyList' in made ? made : made.world)

/** planck lists the newest body first. Entities are drawn in the order of their making, so this is oldest first. */
function listBodies(world: planck.World, into: planck.Body[]): planck.Body[] {
  let count = 0
  for (let body = world.getBodyList(); body; body = body.getNext()) into[count++] = body
  into.length = count
  return into.reverse()
}

/** A system that steps a game's own planck world, and gives each of its bodies an entity. */
export function planckSystem<World extends PlanckWorld, Saved = unknown>(
  options: PlanckOptions<World, Saved>,
): System<PhysicsState<World, planck.Body>> {
  checkOptions('planckSystem', '', options, [
    'name',
    'setup',
    'step',
    'scale',
    'origin',
    'yUp',
    'look',
    ...SAVING_OPTIONS,
  ])
  const { name = 'planck', setup, step, look, scale = DEFAULT_SCALE, origin = [0, 0], yUp = true, ...saving } = options
  const call = `planckSystem '${name}'`
  callable(call, 'setup', setup)
  if (look !== undefined) callable(call, 'look', look)
  if (step !== undefined) callable(call, 'step', step)
  positive(call, 'scale', scale)
  const [originX, originY] = pair(call, 'origin', origin)
  const ySign = flag(call, 'yUp', yUp) ? -1 : 1
  const lists = new WeakMap<World, planck.Body[]>()

  return librarySystem<World, planck.Body, Saved>({
    ...saving,
    name,
    setup(context) {
      const made = setup(context)
      if (typeof made !== 'object' || !made || !worldOf(made)?.getBodyList) {
        throw new EvenstepError(
          `${call}: setup must return the world, or an object with it as world. It gave ${show(made)}.`,
        )
      }
      requireNew(call, worldOf(made))
      return made
    },
    step(context, made) {
      // planck times each of its impacts with Date.now, which in development would be taken for the game's own call.
      const { now } = Date
      Date.now = () => Math.round(1000 * context.time.seconds)
      try {
        if (step) step(context, made)
        else worldOf(made).step(context.dt)
      } finally {
        Date.now = now
      }
    },
    bodies(made) {
      if (!lists.has(made)) lists.set(made, [])
      return listBodies(worldOf(made), lists.get(made) as planck.Body[])
    },
    pose(body, into) {
      const { x, y } = body.getPosition()
      into.x = originX + x * scale
      into.y = originY + ySign * y * scale
      into.angle = ySign * body.getAngle()
    },
    describe: (body) => describeBody(body, look?.(body), scale, ySign),
    changed: hasChanged,
  })
}
