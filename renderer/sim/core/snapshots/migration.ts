import type { SavedName } from '../../api/saves.ts'
import { oneOf, text, whole } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { flatten } from '../data/flatten.ts'
import type { Table } from '../data/table.ts'
import { unflatten } from '../data/unflatten.ts'
import type { Core } from '../world/core.ts'
import { type EntityMarker, entitiesSystem } from './entities-system.ts'
import { nameInCore } from './game-system.ts'
import type { StoredEntities } from './stored-entities.ts'
import { listedInstances, STORED_FORMAT, type StoredGame } from './stored-game.ts'

const KINDS: readonly SavedName[] = ['asset', 'scene', 'layer', 'collisionLayer', 'class', 'system']

/** Stored data while it is brought up to date. Its handles and instances are plain objects until `finish`. */
export class Migration {
  value: unknown
  private readonly tags: Map<object, readonly [string, string]> = new Map()
  private readonly call: string
  private readonly core: Core
  private game: StoredGame | undefined

  constructor(call: string, core: Core, table: Table) {
    this.call = call
    this.core = core
    this.value = unflatten(table, {
      instance: (name) => this.tagged({}, 'Instance', name),
      handle: (marker) => this.tagged(marker, 'Handle', marker.kind),
    })
  }

  /** The markers of a game's living entities, in the order of their spawning. */
  get entities(): EntityMarker[] {
    const { entities = [] } = (this.game?.[entitiesSystem.name].data ?? {}) as Partial<StoredEntities>
    return entities
      .flatMap((entity) => (entity ? (entity.handle as unknown as EntityMarker) : []))
      .sort((a, b) => a.id - b.id)
  }

  /** For a whole game: brings its envelope from that format to the present one, and each system's part to its version. */
  upgradeGame(format: number): StoredGame {
    const mark = (marker: { kind: string }): object => this.tagged(marker, 'Handle', marker.kind)
    for (let at = format; at < STORED_FORMAT; at++)
      this.value = this.core.assembly.formats[at](this.value as never, mark)
    this.game = this.value as StoredGame
    this.upgradeSystems()
    return this.game
  }

  rename(kind: SavedName, from: string, to: string): void {
    const call = `${this.call}, rename`
    const { game, tags } = this
    oneOf(call, 'kind', kind, KINDS)
    text(call, 'from', from)
    text(call, 'to', to)
    if (kind === 'class') {
      for (const [object, [tag, name]] of tags) if (tag === 'Instance' && name === from) tags.set(object, [tag, to])
    } else if (kind === 'system' && game?.[nameInCore(from)]) {
      const part = game[nameInCore(from)]
      delete game[nameInCore(from)]
      game[nameInCore(to)] = part
      this.upgradeSystems()
    }
    for (const system of this.core.systems.definitions) {
      if (game?.[system.name]) system.rename?.(game[system.name].data, kind, from, to)
    }
  }

  /** In place of `finish`, for data with no handles: gives its instances their classes. */
  finishData(): unknown {
    if (this.tags.size === 0) return this.value
    return unflatten(this.finish(), { instance: listedInstances(this.call, this.core), handle: (marker) => marker })
  }

  finish(): Table {
    return flatten(this.call, this.value, { classes: this.core.settings.classes, tags: this.tags })
  }

  private upgradeSystems(): void {
    for (const { name, version = 1, migrations } of this.core.systems.definitions) {
      const part = this.game?.[name]
      if (!part) continue
      const label = `${this.call}: the system '${name.replace(nameInCore(''), '')}'`
      if (whole(label, 'version', part.version, 1) > version) {
        throw new EvenstepError(`${label} was saved by a newer version of the game. Update the game.`)
      }
      for (; part.version < version; part.version++) {
        const migrate = migrations?.[part.version]
        if (!migrate)
          throw new EvenstepError(`${label} was saved at version ${part.version}. Give it migrations[${part.version}].`)
        part.data = migrate(part.data)
      }
    }
  }

  private tagged<Value extends object>(object: Value, tag: string, name: string): Value {
    this.tags.set(object, [tag, name])
    return object
  }
}
