import type { AssetFiles } from '../../../assets/asset-files.ts'
import type { Frame } from '../../../assets/assets.ts'
import { resolvePath } from '../../../assets/paths.ts'
import type { Grid } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'
import { Allowance, MAX_CELLS, MAX_LAYERS, MAX_OBJECTS, MAX_POINTS } from '../model/limits.ts'
import type { TileData } from '../model/map-data.ts'
import { openDocument } from './document.ts'
import type { Fields } from './fields.ts'

export interface Tileset {
  /** From a tile's id in the tileset to its frame in the map's sheet. */
  readonly frames: ReadonlyMap<number, number>
  readonly document: Fields
  /** The tiles that it says something about, by their ids. */
  readonly described: ReadonlyMap<number, Fields>
}

/** What the maps of a world share: one sheet, and their limits. */
export class Gathered {
  /** Both by frame. */
  readonly frames: Frame[] = []
  readonly tiles: TileData[] = []
  /** By the size and kind of the grid that they were fitted to, and their paths. */
  readonly tilesets: Map<string, Tileset> = new Map()
  readonly cells: Allowance = new Allowance(MAX_CELLS, 'cells over all its layers')
  readonly room: Allowance = new Allowance(2 * MAX_CELLS, 'cells around its scattered tiles')
  readonly objects: Allowance = new Allowance(MAX_OBJECTS, 'objects')
  readonly points: Allowance = new Allowance(MAX_POINTS, 'points')
}

/** What is gathered while one map is read. */
export class Reading {
  readonly grid: Grid
  readonly all: Gathered
  readonly layers: Allowance = new Allowance(MAX_LAYERS, 'layers')
  readonly #documents: Map<string, Fields> = new Map()
  readonly #files: AssetFiles

  constructor(files: AssetFiles, grid: Grid, all: Gathered) {
    this.all = all
    this.#files = files
    this.grid = grid
  }

  /** The tileset or template that `owner` names under `key`. */
  async open(owner: Fields, key: string, kind: 'tileset' | 'template'): Promise<Fields> {
    const path = resolvePath(owner.place, owner.file, owner.text(key))
    const document =
      this.#documents.get(`${kind} ${path}`) ?? (await openDocument(owner.place, path, [kind], this.#files))
    this.#documents.set(`${kind} ${path}`, document)
    return document
  }

  /** The image of a tileset, tile or image layer. */
  async image(owner: Fields): Promise<{ path: string; size: Pair; colourKey: number | undefined }> {
    const path = await this.#files.findImage(owner.place, owner.file, owner.text('image'))
    const key = owner.colour('transparentcolor')
    const size = await this.#files.imageSize(owner.place, path)
    return { path, size, colourKey: key === undefined ? undefined : Number.parseInt(key.slice(1, 7), 16) }
  }
}
