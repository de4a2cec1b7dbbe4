import type { Adapter, Capability } from '../../../physics-adapters/contract.ts'
import type { Entity, SpawnOptions } from '../api/entity.ts'
import type { MapOptions, PlacedMap, TileHit, TilesOptions } from '../api/tiles.ts'
import type { Contact, Field, FieldOptions, Joint, JointOptions, QueryFilter, RayHit, World } from '../api/world.ts'
import type { Core } from '../core/world/core.ts'
import { spawn, spawnCall } from '../core/world/spawn.ts'
import { finite, flag, options, type Pair, pair, text } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { show, suggest } from '../errors/wording.ts'
import { LOOK_OPTIONS } from '../picture/look-properties.ts'
import { checkShape } from '../shapes/check-shape.ts'
import { partsOf } from '../shapes/parts.ts'
import { fieldsSystem } from '../systems/fields/system.ts'
import { BODY_OPTIONS } from '../systems/physics/body.ts'
import { JointHandle } from '../systems/physics/joint-handle.ts'
import { nameOf } from '../systems/physics/load-adapter.ts'
import type { Physics } from '../systems/physics/physics.ts'
import type { SpaceFilter } from '../systems/physics/space/space.ts'
import { switchEngine } from '../systems/physics/switch-engine.ts'
import { physicsSystem } from '../systems/physics/system.ts'
import { tilesSystem } from '../systems/tiles/system.ts'

const SPAWN_OPTIONS: readonly (keyof SpawnOptions)[] = [
  ...(['name', 'tag', 'x', 'y', 'angle', 'scale', 'opacity', 'depth', 'shape', 'body', 'look', 'blend'] as const),
  ...(['parent', 'character', 'emitter', 'lifetime', 'persistent', 'data'] as const),
]
const INNER_OPTIONS = {
  body: BODY_OPTIONS,
  look: LOOK_OPTIONS,
  shape: ['circle', 'box', 'capsule', 'polygon', 'chain'],
}
const RAY_OPTIONS = ['from', 'to', 'layers', 'sensors', 'ignore']
const QUERY_OPTIONS = ['at', 'shape', 'angle', 'layers', 'sensors', 'ignore']

/** A game's `world`. It checks what it is given. */
export class GameWorld implements World {
  readonly contacts: World['contacts']
  readonly #core: Core
  readonly #physics: Physics

  constructor(core: Core) {
    this.#core = core
    this.#physics = core.use(physicsSystem)
    const { tracker } = this.#physics.bodies
    this.contacts = {
      get began() {
        return tracker.events.began
      },
      get ended() {
        return tracker.events.ended
      },
    }
  }

  get tick(): number {
    return this.#core.table.tick
  }

  get gravity(): Pair {
    const { gravity } = this.#physics.bodies
    return [gravity[0], gravity[1]]
  }

  set gravity(value: Pair) {
    this.#physics.bodies.setGravity(...pair('world', 'gravity', value))
  }

  get physics(): string {
    return this.#physics.bodies.adapter.name
  }

  spawn(given: SpawnOptions): Entity {
    const call = spawnCall(given)
    options(call, '', given, SPAWN_OPTIONS, INNER_OPTIONS)
    return spawn(this.#core, call, given)
  }

  spawnMap(name: string, given?: MapOptions): PlacedMap {
    return this.#core.use(tilesSystem).spawn(name, given)
  }

  spawnTiles(name: string, given?: TilesOptions): Entity {
    return this.#core.use(tilesSystem).spawnLayer(name, given ?? {})
  }

  tileOf(hit: RayHit | Contact): TileHit | undefined {
    return this.#core.use(tilesSystem).tileOf(hit)
  }

  find(name: string): Entity | undefined {
    return this.#core.entities.named.first(text('world.find', 'name', name))
  }

  all(tag?: string): readonly Entity[] {
    return this.#core.entities.tagged.list(tag === undefined ? tag : text('world.all', 'tag', tag), this.tick)
  }

  joint(given: JointOptions): Joint {
    return this.#physics.joints.make(given, this.#core.inScene)
  }

  field(given: FieldOptions): Field {
    const { layers } = this.#physics
    return layers.keepingNames(() => this.#core.use(fieldsSystem).make(given, layers, this.#core.inScene))
  }

  raycast(ray: Parameters<World['raycast']>[0]): RayHit | undefined {
    const call = 'raycast'
    options(call, '', ray, RAY_OPTIONS)
    this.#core.systems.run('beforeQuery')
    const { bodies } = this.#physics
    const { table } = this.#core
    const hit = bodies.space.raycast(pair(call, 'from', ray.from), pair(call, 'to', ray.to), this.#filter(call, ray))
    if (!hit) return undefined
    const { slot, x, y, distance, normalX, normalY } = hit
    return { entity: table.handleAt(slot), x, y, distance, normalX, normalY }
  }

  query(area: Parameters<World['query']>[0]): Entity[] {
    const call = 'query'
    options(call, '', area, QUERY_OPTIONS)
    this.#core.systems.run('beforeQuery')
    const { bodies } = this.#physics
    const { table } = this.#core
    const [x, y] = pair(call, 'at', area.at)
    const parts = area.shape === undefined ? [] : partsOf(checkShape(call, 'shape', area.shape))
    const slots = bodies.space.overlapping(
      parts,
      x,
      y,
      finite(call, 'angle', area.angle ?? 0),
      this.#filter(call, area),
    )
    return slots.map((slot) => table.handleAt(slot))
  }

  touching(entity: Entity): Entity[] {
    const { bodies } = this.#physics
    const { table } = this.#core
    const slots = bodies.tracker.partners(table.slotOf('touching', 'its argument', entity))
    return slots.map((slot) => table.handleAt(slot)).sort((a, b) => a.id - b.id)
  }

  can(capability: Capability): boolean {
    return this.#physics.bodies.adapter.capabilities.includes(capability)
  }

  switchPhysics(engine: string): void {
    if (engine === this.physics) return
    const adapter = this.#core.origin.engines.find(({ name }) => name === engine)
    if (!adapter) {
      const choices = suggest(String(engine), [...new Set(this.#core.origin.engines.map(nameOf))])
      throw new EvenstepError(`switchPhysics: ${show(engine)} is not in the game's engines. List it there. ${choices}`)
    }
    switchEngine(this.#physics, adapter)
  }

  native(engine: string | Adapter): never | undefined {
    if (nameOf(engine) !== this.physics) return undefined
    const { engine: running } = this.#physics.bodies
    const { native } = running.current
    running.usedNative = true
    return native as never
  }

  nativeId(handle: Entity | Joint): number {
    if (!(handle instanceof JointHandle)) return this.#core.table.slotOf('nativeId', 'its argument', handle)
    if (handle.alive) return handle.slot
    throw new EvenstepError('nativeId: the joint was removed or has broken. Check .alive before using it.')
  }

  #filter(call: string, { layers, sensors = false, ignore }: QueryFilter): SpaceFilter {
    return {
      sensors: flag(call, 'sensors', sensors),
      ignore: ignore === undefined || ignore?.alive === false ? -1 : this.#core.table.slotOf(call, 'ignore', ignore),
      mask: this.#physics.layers.mask(call, 'layers', layers),
    }
  }
}
