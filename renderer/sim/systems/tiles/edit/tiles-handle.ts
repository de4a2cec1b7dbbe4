import type { MapProperties, PathOptions, TileFlips, Tiles } from '../../../api/tiles.ts'
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../../assets/tile-map.ts'
import { isHandle } from '../../../core/data/handle.ts'
import { copyData } from '../../../core/data/unflatten.ts'
import { finite, flag, options, type Pair, pair, record, refuse, whole, within } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { FLIPS_SHIFT, TILE_BITS } from '../model/chunk-layout.ts'
import { FARTHEST_CELL } from '../model/limits.ts'
import { fromAxial, toAxial } from '../model/stagger.ts'
import { cellAt, centreOf } from '../model/transform.ts'
import { STRAIGHT } from './distance-field.ts'
import type { LayerEditor } from './layer-editor.ts'
import { hasLineOfSight } from './line-of-sight.ts'
import { paintTerrain } from './terrain.ts'

const FLIPS = { flipX: FLIP_X, flipY: FLIP_Y, flipDiagonal: FLIP_DIAGONAL } as const
const DEFAULT_PATH_CELLS = 256
const MAX_PATH_CELLS = 1_000_000
const NO_CLASSES: ReadonlyMap<object, string> = new Map()

/** An entity's `tiles`. It checks what it is given. */
export class TilesHandle implements Tiles {
  readonly #editor: LayerEditor

  constructor(editor: LayerEditor) {
    this.#editor = editor
  }

  get bounds(): Tiles['bounds'] {
    const [left, top, right, bottom] = this.#living('tiles.bounds').bounds
    return [left, top, right - left, bottom - top]
  }

  get(column: number, row: number): number | undefined {
    return this.#at('tiles.get', column, row).cells.gidAt(column, row) & TILE_BITS || undefined
  }

  set(column: number, row: number, tile: number | undefined, flips: TileFlips = {}): void {
    const call = 'tiles.set'
    const editor = this.#at(call, column, row)
    if (tile !== undefined && !editor.map.frames.has(tile))
      refuse(call, 'tile', "the id of one of the map's tiles, from 1, or undefined", tile)
    options(call, '', flips, Object.keys(FLIPS))
    let bits = 0
    for (const [name, bit] of Object.entries(FLIPS))
      if (flag(call, name, flips[name as keyof TileFlips] ?? false)) bits |= bit
    editor.set(column, row, tile === undefined ? 0 : (tile | (bits << FLIPS_SHIFT)) >>> 0, undefined)
  }

  flips(column: number, row: number): Required<TileFlips> {
    const bits = this.#at('tiles.flips', column, row).cells.gidAt(column, row) >>> FLIPS_SHIFT
    return { flipX: (bits & FLIP_X) !== 0, flipY: (bits & FLIP_Y) !== 0, flipDiagonal: (bits & FLIP_DIAGONAL) !== 0 }
  }

  properties(column: number, row: number): MapProperties {
    const { cells, changes } = this.#at('tiles.properties', column, row)
    const gid = cells.gidAt(column, row)
    const all = { ...(gid !== 0 && cells.tileOf(gid).properties), ...changes.propertiesAt(column, row) }
    const isShared = Object.values(all).some((value) => typeof value === 'object' && value !== null && !isHandle(value))
    return isShared ? copyData('tiles.properties', all, NO_CLASSES) : all
  }

  setProperties(column: number, row: number, given: MapProperties): void {
    const call = 'tiles.setProperties'
    const editor = this.#at(call, column, row)
    const all = {
      ...editor.changes.propertiesAt(column, row),
      ...copyData(call, record(call, 'its changes', given), NO_CLASSES),
    }
    editor.set(
      column,
      row,
      editor.cells.gidAt(column, row),
      Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
    )
  }

  setTerrain(column: number, row: number, terrain: string | undefined): void {
    const editor = this.#at('tiles.setTerrain', column, row)
    const { changes, cells } = editor
    const { grid } = editor.map
    paintTerrain(
      editor.map.terrainSets,
      {
        tileAt: (...axial) => cells.gidAt(...fromAxial(grid, ...axial)) & TILE_BITS || undefined,
        paintedAt: (...axial) => changes.propertiesAt(...fromAxial(grid, ...axial))?.terrain,
        put(first, second, tile = 0, painted) {
          const [x, y] = fromAxial(grid, first, second)
          // A neighbour that only changes its edges keeps what the game has noted of it.
          const kept = x === column && y === row ? undefined : changes.propertiesAt(x, y)
          if (tile !== 0 || cells.gidAt(x, y) !== 0)
            editor.set(x, y, tile, painted === undefined ? kept : { ...kept, terrain: painted })
        },
      },
      ...toAxial(grid, column, row),
      terrain,
    )
  }

  isSolid(column: number, row: number): boolean {
    return this.#at('tiles.isSolid', column, row).cells.isSolid(column, row)
  }

  toCell(x: number, y: number): Pair {
    const call = 'tiles.toCell'
    const [column, row] = this.#inCells(call, [finite(call, 'x', x), finite(call, 'y', y)])
    return [Math.floor(column) + 0, Math.floor(row) + 0]
  }

  toWorld(column: number, row: number): Pair {
    const { map, entity } = this.#at('tiles.toWorld', column, row)
    const [x, y] = centreOf(map.grid, column, row)
    return [entity.x + x, entity.y + y]
  }

  path(from: Pair, to: Pair, given: PathOptions = {}): Pair[] | undefined {
    const call = 'tiles.path'
    options(call, '', given, ['diagonal', 'maxLength'])
    const maxLength = within(call, 'maxLength', given.maxLength ?? DEFAULT_PATH_CELLS, 0, MAX_PATH_CELLS)
    const [start, goal] = [this.toCell(...pair(call, 'from', from)), this.toCell(...pair(call, 'to', to))]
    const field = this.#editor.fieldTo(goal, flag(call, 'diagonal', given.diagonal ?? true))
    const { grid } = this.#editor.map
    const steps = field.pathFrom(toAxial(grid, ...start), STRAIGHT * maxLength)
    return steps?.map((step) => this.toWorld(...fromAxial(grid, ...step)))
  }

  lineOfSight(from: Pair, to: Pair): boolean {
    const call = 'tiles.lineOfSight'
    const ends = [this.#inCells(call, pair(call, 'from', from)), this.#inCells(call, pair(call, 'to', to))] as const
    for (const along of ends.flat()) within(call, 'each end, in cells,', along, -FARTHEST_CELL, FARTHEST_CELL)
    const { cells, entity } = this.#editor
    const [start, end] = [from, to].map(([x, y]): Pair => [x - entity.x, y - entity.y])
    return hasLineOfSight(cells.map.grid, start, end, (column, row) => cells.isSolid(column, row))
  }

  #inCells(call: string, [x, y]: Pair): Pair {
    const { map, entity } = this.#living(call)
    return cellAt(map.grid, x - entity.x, y - entity.y)
  }

  #at(call: string, column: number, row: number): LayerEditor {
    whole(call, 'column', column, -FARTHEST_CELL, FARTHEST_CELL)
    whole(call, 'row', row, -FARTHEST_CELL, FARTHEST_CELL)
    return this.#living(call)
  }

  #living(call: string): LayerEditor {
    if (this.#editor.isCurrent) return this.#editor
    throw new EvenstepError(
      `${call}: its layer has been removed, or the game was restored. Keep the entity, and use its 'tiles'.`,
    )
  }
}
