import type { System } from '../../sim/api/system.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import { definePhysics } from './define-physics.ts'
import type { PhysicsOptions, PhysicsState } from './options.ts'

/**
 * A library's world may look like plain data, but listeners and closures hold parts of it, so a copy would be half a
 * game. As an instance of a class it is never copied, and saving it without `save` is refused.
 */
class LibraryWorld {}

const used: WeakSet<object> = new WeakSet()

/** `definePhysics` for the world of a library such as matter-js or planck. */
export function librarySystem<World, Body, Saved>(
  options: PhysicsOptions<World, Body, Saved>,
): System<PhysicsState<World, Body>> {
  const system = definePhysics(options)
  return { ...system, setup: (context) => Object.assign(new LibraryWorld(), system.setup(context)) }
}

/** Throws if an earlier run has stepped this world, since a restart or a replay would then begin in the middle. */
export function requireNew(call: string, world: object): void {
  if (used.has(world)) {
    throw new EvenstepError(
      `${call}: setup returned the world of an earlier run. Build a new one inside setup each time.`,
    )
  }
  used.add(world)
}
