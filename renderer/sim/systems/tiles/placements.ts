import type { MapOptions, PlacedMap } from '../../api/tiles.ts'
import type { Core } from '../../core/world/core.ts'
import { spawn, spawnCall } from '../../core/world/spawn.ts'
import { oneOf } from '../../errors/check.ts'
import type { LoadedMap, Placement } from './loaded-map.ts'

export function mapNamed(call: string, { assets: { maps } }: Core, name: string): LoadedMap {
  return maps.get(oneOf(call, 'map', name, [...maps.keys()])) as LoadedMap
}

/** The maps that a game has spawned. */
export class Placements {
  /** Never changed in place. */
  all: readonly Placement[] = []
  readonly core: Core

  constructor(core: Core) {
    this.core = core
  }

  /** Those of which something is left. */
  get living(): Placement[] {
    return this.all.filter(({ parts }) => parts.some(({ alive }) => alive))
  }

  /** `world.spawnMap` */
  spawn(name: string, options: MapOptions | undefined): PlacedMap {
    const { core } = this
    const placed = mapNamed('spawnMap', core, name).place(
      (_, given, tiles) => spawn(core, spawnCall(given), given, tiles),
      options,
      core.settings.size,
    )
    const { entities, colliders } = placed
    const placement = {
      map: name,
      options: { ...options },
      inScene: core.inScene,
      parts: [...entities],
      lists: { entities, colliders },
    }
    if (entities.length > 0) this.all = [...this.living, placement]
    return placed
  }
}
