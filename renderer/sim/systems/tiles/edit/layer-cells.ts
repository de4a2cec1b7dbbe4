import type { MapProperties } from '../../../api/tiles.ts'
import { FLIP_DIAGONAL } from '../../../assets/tile-map.ts'
import type { Material } from '../colliders/material.ts'
import { type Stamp, stampsOf } from '../colliders/solids.ts'
import { flipsOf, TILE_BITS } from '../model/chunk-layout.ts'
import { type Figure, transformed } from '../model/figures.ts'
import { seenFrom } from '../model/levels.ts'
import type { CellLayer, LayerData, MapData, TileData } from '../model/map-data.ts'
import { centreOf, moveBy } from '../model/transform.ts'
import { type CellChanges, UNSET } from './cell-changes.ts'

const NO_STAMPS: readonly Stamp[] = []

/** One tile layer as it now is: the map's own cells, under those that the game has set. */
export class LayerCells {
  /** As this layer sees it. */
  readonly map: MapData
  readonly layer: LayerData
  readonly own: CellLayer
  private readonly changes: CellChanges | undefined
  private readonly stamps: Map<number, readonly Stamp[]> = new Map()

  constructor(map: MapData, layer: LayerData, changes: CellChanges | undefined) {
    this.map = seenFrom(layer, map)
    this.layer = layer
    this.own = (layer.kind === 'tiles' ? map.tileLayers[layer.index] : undefined) ?? map.emptyLayer
    this.changes = changes
  }

  /** With its flips, or 0. A saved tile that the map no longer has counts as none. */
  gidAt(column: number, row: number): number {
    const gid = this.changes?.gidAt(column, row) ?? UNSET
    if (gid !== UNSET) return this.map.frames.has(gid & TILE_BITS) ? gid : 0
    return this.ownGidAt(column, row)
  }

  isChanged(column: number, row: number): boolean {
    return this.gidAt(column, row) !== this.ownGidAt(column, row)
  }

  private ownGidAt(column: number, row: number): number {
    const { cells, layout } = this.own
    return cells.get(layout.keyOf(column, row))?.[layout.indexOf(column, row)] ?? 0
  }

  tileOf(gid: number): TileData {
    return this.map.tiles[this.map.frames.get(gid & TILE_BITS) as number]
  }

  /** Throws if the properties that make a collider are wrong. */
  stampsFor(gid: number, own: MapProperties | undefined): readonly Stamp[] {
    if (gid === 0) return NO_STAMPS
    const known = own ? undefined : this.stamps.get(gid)
    const stamps = known ?? stampsOf(this.map.grid, this.layer, this.tileOf(gid), flipsOf(this.map.grid, gid), own)
    if (!own && !known) this.stamps.set(gid, stamps)
    return stamps
  }

  stampsAt(column: number, row: number): readonly Stamp[] {
    return this.stampsFor(this.gidAt(column, row), this.changes?.propertiesAt(column, row))
  }

  isSolid(column: number, row: number): boolean {
    return this.stampsAt(column, row).some(({ material: { body } }) => !body.sensor && !body.oneWay)
  }

  /** What is solid of a cell's tile, in pixels from the map's origin. */
  solidsAt(column: number, row: number): { material: Material; figure: Figure }[] {
    const { grid } = this.map
    return this.stampsAt(column, row).map(({ material, figure, fillsCell }) => {
      const gid = this.gidAt(column, row)
      const { width, height, offsetX, offsetY } = this.tileOf(gid)
      const [across, down] = flipsOf(grid, gid) & FLIP_DIAGONAL ? [height, width] : [width, height]
      const [x, y] = centreOf(grid, column, row)
      // A tile's box stands on the bottom left corner of its cell.
      const [shiftX, shiftY] = fillsCell
        ? [0, 0]
        : [offsetX + (across - grid.cellWidth) / 2, offsetY + (grid.cellHeight - down) / 2]
      return {
        material,
        figure: transformed(figure, moveBy(x + shiftX + this.layer.offset[0], y + shiftY + this.layer.offset[1])),
      }
    })
  }
}
