import type { MapProperties, Tiles } from '../../../api/tiles.ts'
import type { TileChunk } from '../../../assets/tile-map.ts'
import type { ByteCount } from '../../../core/data/pages.ts'
import type { SlottedEntity } from '../../../core/entities/entity-table.ts'
import type { Core } from '../../../core/world/core.ts'
import type { Pair } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import type { TilesContent } from '../../../picture/picture.ts'
import { selectLevels } from '../model/levels.ts'
import type { Box, LayerData, MapData } from '../model/map-data.ts'
import type { Placement } from '../model/placement.ts'
import { fromAxial, toAxial } from '../model/stagger.ts'
import { pixelsOf } from '../model/transform.ts'
import { CellChanges, keyOf, type SavedCells } from './cell-changes.ts'
import { buildChunk, chunkKeysAt } from './changed-chunks.ts'
import { DistanceField, movesOn } from './distance-field.ts'
import { LayerCells } from './layer-cells.ts'
import { patchColliders } from './patch-colliders.ts'
import { grownBox, reachOf } from './reach.ts'
import { TilesHandle } from './tiles-handle.ts'

/** Edits within a square of this many cells a side, as a power of two, are merged into the colliders together. */
const PATCH_BITS = 4
const MAX_FIELDS = 8

/** The schema of a changed layer in a saved game. */
export interface SavedLayer {
  readonly entity: SlottedEntity
  readonly cells: SavedCells
  /** In cells: around all that have been set, and around those whose colliders have yet to follow. */
  readonly extent: Box | undefined
  readonly stale: readonly Box[]
}

/** What an editor needs of the system. */
export interface EditorHost {
  readonly core: Core
  readonly editors: ReadonlyMap<SlottedEntity, LayerEditor>
  /** Set while any editor's colliders are out of date. */
  hasStaleColliders: boolean
  placementOf(entity: SlottedEntity): Placement | undefined
}

/** The changes that a game has made to one tile layer, and what follows from them: its colliders, its chunks and its paths. */
export class LayerEditor {
  readonly tiles: Tiles = new TilesHandle(this)
  readonly entity: SlottedEntity
  readonly changes: CellChanges = new CellChanges()
  private readonly host: EditorHost
  /** With all its levels. */
  private readonly wholeMap: MapData
  private extent: Box | undefined
  private readonly stale: Map<number, Box> = new Map()
  /** By key: the chunks that are drawn in place of the map's, and those of them that are to be built afresh. */
  private readonly chunks: Map<number, TileChunk> = new Map()
  private readonly staleChunks: Set<number> = new Set()
  private readonly fields: Map<string, DistanceField> = new Map()
  /** Found when they are next needed, as a restore may change them. */
  private bound: { readonly placement: Placement | undefined; readonly cells: LayerCells } | undefined

  constructor(host: EditorHost, map: MapData, entity: SlottedEntity) {
    this.host = host
    this.wholeMap = map
    this.entity = entity
  }

  get isCurrent(): boolean {
    return this.entity.alive && this.host.editors.get(this.entity) === this
  }

  /** As this layer sees it. */
  get map(): MapData {
    return this.cells.map
  }

  get cells(): LayerCells {
    return this.bind().cells
  }

  get placement(): Placement | undefined {
    return this.bind().placement
  }

  /** In cells. */
  get bounds(): Box {
    const own = this.placement?.isBare ? undefined : this.map.cells
    return own && this.extent ? joined(own, this.extent) : (own ?? this.extent ?? [0, 0, 0, 0])
  }

  /** All the tile layers that were spawned with it, from the bottom up. */
  private siblingsIn(map: MapData): LayerCells[] {
    const { placement } = this
    if (placement?.isBare) return [this.cells]
    const edited = [...this.host.editors.values()]
      .filter((other) => other.entity.alive && other.placement === placement)
      .map(({ cells }) => cells)
    return map.layers
      .filter(({ kind }) => kind === 'tiles')
      .map((layer) => edited.find((cells) => cells.layer === layer) ?? new LayerCells(map, layer, undefined))
  }

  /** Throws, and changes nothing, if the tile or the properties make no collider. */
  set(column: number, row: number, gid: number, properties: MapProperties | undefined): void {
    const { cells, changes, placement } = this
    if (!placement) {
      throw new EvenstepError(
        'tiles.set: this map comes from a save of format 1, which does not say which colliders are its own. Spawn it again.',
      )
    }
    const [before, after] = [cells.stampsAt(column, row), cells.stampsFor(gid, properties)]
    const [wasSolid, gidBefore] = [cells.isSolid(column, row), cells.gidAt(column, row)]
    const cell: Box = [column, row, column + 1, row + 1]
    const { bounds } = this
    changes.set(column, row, gid, properties)
    this.extent = this.extent ? joined(this.extent, cell) : cell
    if (gid !== gidBefore) this.markRedrawn(column, row)
    if (wasSolid !== cells.isSolid(column, row) || this.bounds.some((edge, at) => edge !== bounds[at]))
      this.fields.clear()
    if (before !== after && before.length + after.length > 0) this.markStale(cell)
  }

  /** The field is in axial coordinates. */
  fieldTo(goal: Pair, diagonal: boolean): DistanceField {
    const { fields, cells } = this
    const key = `${goal} ${diagonal}`
    const known = fields.get(key)
    if (known) return known
    const { grid } = cells.map
    const [left, top, right, bottom] = this.bounds
    const isBlocked = (first: number, second: number): boolean => {
      const [column, row] = fromAxial(grid, first, second)
      return column < left || row < top || column >= right || row >= bottom || cells.isSolid(column, row)
    }
    const field = new DistanceField(toAxial(grid, ...goal), isBlocked, movesOn(grid, diagonal))
    if (fields.size === MAX_FIELDS) fields.clear()
    fields.set(key, field)
    return field
  }

  updateColliders(): void {
    if (this.stale.size === 0) return
    const { placement, map } = this
    const [x, y] = this.cells.layer.offset
    const boxes = [...this.stale.values()]
    this.stale.clear()
    if (!placement || placement.options.colliders === false) return
    const spawned = selectLevels('tiles', this.wholeMap, placement.options.level)
    const siblings = this.siblingsIn(spawned)
    for (const cells of boxes) {
      const [left, top, right, bottom] = grownBox(pixelsOf(map.grid, cells), reachOf(map))
      patchColliders(this.host.core, spawned, placement, siblings, [left + x, top + y, right + x, bottom + y])
    }
  }

  /** After the map's own colliders have been spawned afresh. */
  markAllStale(): void {
    this.changes.visitAll((column, row) => this.markStale([column, row, column + 1, row + 1]))
  }

  /** Gives the picture the chunks that have changed. */
  publish(): void {
    const { picture } = this.host.core
    const { chunks, staleChunks, entity } = this
    if (staleChunks.size === 0 && (chunks.size === 0 || picture.tileEdits.get(entity.id) === chunks)) return
    for (const key of staleChunks) chunks.set(key, buildChunk(this.cells, key))
    staleChunks.clear()
    picture.tileEdits.set(entity.id, chunks)
    picture.tilesRevision++
  }

  save(count: ByteCount): SavedLayer {
    return {
      entity: this.entity,
      cells: this.changes.save(count),
      extent: this.extent,
      stale: [...this.stale.values()],
    }
  }

  load(saved: SavedLayer | undefined): void {
    this.bound = undefined
    this.changes.load(saved?.cells, (column, row) => this.markRedrawn(column, row))
    this.extent = saved?.extent
    this.fields.clear()
    this.stale.clear()
    for (const box of saved?.stale ?? []) this.markStale(box)
  }

  private markRedrawn(column: number, row: number): void {
    for (const key of chunkKeysAt(this.cells.own, column, row)) this.staleChunks.add(key)
  }

  private markStale(cells: Box): void {
    const key = keyOf((cells[0] >> PATCH_BITS) << 5, (cells[1] >> PATCH_BITS) << 5)
    this.stale.set(key, joined(this.stale.get(key) ?? cells, cells))
    this.host.hasStaleColliders = true
  }

  private bind(): NonNullable<LayerEditor['bound']> {
    if (this.bound) return this.bound
    const { host, wholeMap: map, entity } = this
    const placement = host.placementOf(entity)
    const { index } = host.core.entities.recordAt(entity.slot).content as TilesContent
    const layer =
      map.layers.find((one) => one.kind === 'tiles' && one.index === index) ??
      bareLayer(placement?.options.properties ?? {})
    this.bound = { placement, cells: new LayerCells(map, layer, this.changes) }
    return this.bound
  }
}

export function bareLayer(properties: MapProperties): LayerData {
  const style = { offset: [0, 0], parallax: [1, 1], visible: true, opacity: 1, tint: [1, 1, 1, 1] } as const
  return {
    ...style,
    properties,
    place: 'spawnTiles',
    name: '',
    class: '',
    blendMode: 'normal',
    kind: 'tiles',
    index: -1,
  }
}

function joined(a: Box, b: Box): Box {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])]
}
