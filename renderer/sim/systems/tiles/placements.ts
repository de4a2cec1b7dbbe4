import type { Entity } from '../../api/entity.ts'
import type { MapOptions, PlacedMap, TileHit, TilesOptions } from '../../api/tiles.ts'
import type { Contact, RayHit } from '../../api/world.ts'
import { labelOf, type SlottedEntity } from '../../core/entities/entity-table.ts'
import type { Core } from '../../core/world/core.ts'
import { spawn, spawnCall } from '../../core/world/spawn.ts'
import { finite, oneOf, record } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { EditorHost, LayerEditor, SavedLayer } from './edit/layer-editor.ts'
import type { LoadedMap } from './loaded-map.ts'
import type { Placement } from './model/placement.ts'

/** A hit lies on a collider's surface. Its tile is looked for this far in. */
const INWARD_PX = 0.25

export function mapNamed(call: string, { assets: { maps } }: Core, name: string): LoadedMap {
  return maps.get(oneOf(call, 'map', name, [...maps.keys()])) as LoadedMap
}

/** The maps and tile layers that a game has spawned. */
export class Placements implements EditorHost {
  /** Never changed in place. */
  all: readonly Placement[] = []
  /** For the layers whose `tiles` has been asked for. */
  readonly editors: Map<SlottedEntity, LayerEditor> = new Map()
  hasStaleColliders: boolean = false
  /** The changed layers of a stored game, until `followMaps`. */
  storedLayers: readonly SavedLayer[] = []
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
    const map = mapNamed('spawnMap', core, name)
    const placed = map.place(
      (_, given, tiles) => spawn(core, spawnCall(given), given, tiles),
      options,
      core.settings.size,
    )
    const { entities, colliders } = placed
    this.add({
      map: name,
      options: structuredClone({ ...options }),
      inScene: core.inScene,
      parts: [...entities],
      lists: { entities, colliders },
    })
    return placed
  }

  /** `world.spawnTiles` */
  spawnLayer(name: string, given: TilesOptions): Entity {
    const { core } = this
    const call = `spawnTiles '${name}'`
    const entity = spawn(core, call, mapNamed('spawnTiles', core, name).checkLayer(call, given), {
      kind: 'tiles',
      map: name,
      index: -1,
    })
    const options = { x: entity.x, y: entity.y, properties: structuredClone(given.properties) }
    this.add({
      map: name,
      options,
      isBare: true,
      inScene: core.inScene,
      parts: [entity],
      lists: { entities: [], colliders: [] },
    })
    const editor = this.editorOf(entity)
    for (const [row, tiles] of (given.rows ?? []).entries()) {
      for (const [column, tile] of tiles.entries()) editor.set(column, row, tile || 0, undefined)
    }
    return entity
  }

  editorOf(entity: SlottedEntity): LayerEditor {
    const known = this.editors.get(entity)
    if (known) return known
    const { content } = this.core.entities.recordAt(entity.slot)
    if (content?.kind !== 'tiles')
      throw new EvenstepError(`tiles: ${labelOf(entity)} is no tile layer. Use the entity of one of a map's layers.`)
    const editor = mapNamed('tiles', this.core, content.map).createEditor(this, entity)
    this.editors.set(entity, editor)
    return editor
  }

  placementOf(entity: SlottedEntity): Placement | undefined {
    return this.all.find(({ parts }) => parts.includes(entity))
  }

  /** `world.tileOf` */
  tileOf(hit: RayHit | Contact): TileHit | undefined {
    const call = 'tileOf'
    const fields = record(call, 'a ray hit or a contact', hit)
    const [x, y, normalX, normalY] = ['x', 'y', 'normalX', 'normalY'].map((field) => finite(call, field, fields[field]))
    // A ray's normal points out of what it hit, and a contact's from a to b.
    const sides: [Entity, number][] =
      'entity' in hit
        ? [[hit.entity, -INWARD_PX]]
        : [
            [hit.a, -INWARD_PX],
            [hit.b, INWARD_PX],
          ]
    for (const [entity, inward] of sides) {
      const placement = this.all.find(({ lists }) => lists.colliders.includes(entity))
      if (!placement) continue
      const layers = (placement.parts as SlottedEntity[]).filter(
        ({ slot }) => this.core.entities.records[slot]?.content?.kind === 'tiles',
      )
      const editors = layers.map((layer) => this.editorOf(layer))
      return mapNamed(call, this.core, placement.map).tileNear(editors, entity.tag, [
        x + inward * normalX,
        y + inward * normalY,
      ])
    }
    return undefined
  }

  updateColliders(): void {
    if (!this.hasStaleColliders) return
    this.hasStaleColliders = false
    // In the order of spawning, as the order in which the editors were made depends on who has looked.
    for (const editor of [...this.editors.values()].sort((a, b) => a.entity.id - b.entity.id)) editor.updateColliders()
  }

  /** A layer that the game has made takes its colliders with it. */
  removeLayer(slot: number): void {
    const { table, picture, entities } = this.core
    if (entities.records[slot]?.content?.kind !== 'tiles') return
    const entity = table.handleAt(slot)
    const placement = this.placementOf(entity)
    this.editors.delete(entity)
    picture.tileEdits.delete(entity.id)
    if (placement?.isBare) for (const collider of placement.lists.colliders) collider.remove()
  }

  /** Gives each layer the cells that it had. With none, it forgets every editor. */
  loadLayers(layers: readonly SavedLayer[] | undefined): void {
    const { editors } = this
    const { picture } = this.core
    for (const entity of editors.keys()) {
      if (layers && entity.alive) continue
      editors.delete(entity)
      if (picture.tileEdits.delete(entity.id)) picture.tilesRevision++
    }
    for (const { entity } of layers ?? []) this.editorOf(entity)
    for (const editor of editors.values()) editor.load(layers?.find(({ entity }) => entity === editor.entity))
  }

  /** After a stored game has been loaded: its maps follow their files, and then take the game's own changes again. */
  followMaps(): void {
    const { core, storedLayers } = this
    const rebuilt = new Set<Entity>()
    this.storedLayers = []
    this.all = this.all.map((placement) => {
      const isEdited = storedLayers.some(({ entity }) => placement.parts.includes(entity))
      const [followed, isAfresh] = mapNamed('spawnMap', core, placement.map).follow(placement, core, isEdited)
      if (isAfresh) for (const entity of followed.parts) rebuilt.add(entity)
      return followed
    })
    this.loadLayers(storedLayers.filter(({ entity }) => entity.alive))
    for (const editor of this.editors.values()) if (rebuilt.has(editor.entity)) editor.markAllStale()
  }

  private add(placement: Placement): void {
    if (placement.parts.length > 0) this.all = [...this.living, placement]
  }
}
