import type { Adapter, Capability } from '../../../physics-adapters/contract.ts'
import type { Entity, SpawnOptions } from '../api/entity.ts'
import type { MapOptions, PlacedMap } from '../api/tiles.ts'
import type { Field, FieldOptions, Joint, JointOptions, QueryFilter, RayHit, World } from '../api/world.ts'
import { finite, flag, oneOf, options, type Pair, pair, text } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { show, suggest } from '../errors/wording.ts'
import { checkShape } from '../shapes/check-shape.ts'
import { partsOf } from '../shapes/parts.ts'
import { JointHandle } from '../systems/physics/joints.ts'
import { nameOf } from '../systems/physics/load-adapter.ts'
import type { SpaceFilter } from '../systems/physics/space/space.ts'
import type { LoadedMap } from '../systems/tiles/loaded-map.ts'
import { spawn } from './spawn.ts'
import type { WorldParts } from './world-parts.ts'

const RAY_OPTIONS = ['from', 'to', 'layers', 'sensors', 'ignore']
const QUERY_OPTIONS = ['at', 'shape', 'angle', 'layers', 'sensors', 'ignore']

/** A game's `world`. It checks what it is given. */
export class GameWorld implements World {
  readonly contacts: World['contacts']
  readonly #parts: WorldParts
  readonly #engines: readonly Adapter[]
  readonly #size: Pair

  /** `engines` are those that the game may switch to, loaded. */
  constructor(parts: WorldParts, engines: readonly Adapter[], size: Pair) {
    const { tracker } = parts.bodies
    this.#parts = parts
    this.#engines = engines
    this.#size = size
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
    return this.#parts.table.tick
  }

  get gravity(): Pair {
    const { gravity } = this.#parts.bodies
    return [gravity[0], gravity[1]]
  }

  set gravity(value: Pair) {
    this.#parts.bodies.setGravity(...pair('world', 'gravity', value))
  }

  get physics(): string {
    return this.#parts.bodies.adapter.name
  }

  spawn(given: SpawnOptions): Entity {
    return spawn(this.#parts, given)
  }

  spawnMap(name: string, given?: MapOptions): PlacedMap {
    const { maps } = this.#parts.assets
    const map = maps.get(oneOf('spawnMap', 'map', name, [...maps.keys()])) as LoadedMap
    return map?.place((what, tiles) => spawn(this.#parts, what, tiles), given, this.#size) as PlacedMap
  }

  find(name: string): Entity | undefined {
    return this.#parts.named.list(text('world.find', 'name', name))[0]
  }

  all(tag?: string): readonly Entity[] {
    return this.#parts.tagged.list(tag === undefined ? tag : text('world.all', 'tag', tag))
  }

  joint(given: JointOptions): Joint {
    return this.#parts.joints.make(given, this.#parts.inScene)
  }

  field(given: FieldOptions): Field {
    const parts = this.#parts
    return parts.keepingLayers(() => parts.fields.make(given, parts.layers, parts.inScene))
  }

  raycast(ray: Parameters<World['raycast']>[0]): RayHit | undefined {
    const call = 'raycast'
    options(call, '', ray, RAY_OPTIONS)
    const { bodies, table } = this.#parts
    const hit = bodies.space.raycast(pair(call, 'from', ray.from), pair(call, 'to', ray.to), this.#filter(call, ray))
    if (!hit) return undefined
    const { slot, x, y, distance, normalX, normalY } = hit
    return { entity: table.handleAt(slot), x, y, distance, normalX, normalY }
  }

  query(area: Parameters<World['query']>[0]): Entity[] {
    const call = 'query'
    options(call, '', area, QUERY_OPTIONS)
    const { bodies, table } = this.#parts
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
    const { bodies, table } = this.#parts
    const slots = bodies.tracker.partners(table.slotOf('touching', 'its argument', entity))
    return slots.map((slot) => table.handleAt(slot)).sort((a, b) => a.id - b.id)
  }

  can(capability: Capability): boolean {
    return this.#parts.bodies.adapter.capabilities.includes(capability)
  }

  switchPhysics(engine: string): void {
    if (engine === this.physics) return
    const adapter = this.#engines.find(({ name }) => name === engine)
    if (!adapter) {
      const choices = suggest(String(engine), [...new Set(this.#engines.map(nameOf))])
      throw new EvenstepError(`switchPhysics: ${show(engine)} is not in the game's engines. List it there. ${choices}`)
    }
    this.#parts.switchTo(adapter)
  }

  native(engine: string | Adapter): never | undefined {
    if (nameOf(engine) !== this.physics) return undefined
    this.#parts.usedNative = true
    return this.#parts.bodies.engine.native as never
  }

  nativeId(handle: Entity | Joint): number {
    if (!(handle instanceof JointHandle)) return this.#parts.table.slotOf('nativeId', 'its argument', handle)
    if (handle.alive) return handle.slot
    throw new EvenstepError('nativeId: the joint was removed or has broken. Check .alive before using it.')
  }

  #filter(call: string, { layers, sensors = false, ignore }: QueryFilter): SpaceFilter {
    const parts = this.#parts
    return {
      sensors: flag(call, 'sensors', sensors),
      ignore: ignore === undefined || ignore?.alive === false ? -1 : parts.table.slotOf(call, 'ignore', ignore),
      mask: parts.layers.mask(call, 'layers', layers),
    }
  }
}
