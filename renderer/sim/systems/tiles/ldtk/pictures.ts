// The pictures of an LDtk project, gathered in one sheet as its levels ask for them.
import type { MapProperties } from '../../../api/tiles.ts'
import type { AssetFiles } from '../../../assets/asset-files.ts'
import type { Frame } from '../../../assets/assets.ts'
import { checkFrameCount, checkInside, plainFrame } from '../../../assets/frames.ts'
import type { Pair } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { show } from '../../../errors/wording.ts'
import { LARGEST_TILE_PX, unsupported } from '../model/limits.ts'
import type { TileData } from '../model/map-data.ts'
import type { Fields } from '../read/fields.ts'
import type { Gathered } from '../read/reading.ts'

export interface Picture {
  readonly path: string
  readonly size: Pair
}

/** How a layer lays a tileset's tiles in its cells. */
export interface Fitting {
  readonly cell: number
  readonly pivot: Pair
  readonly scale: number
}

const ASEPRITE = /\.ase(prite)?$/i
const PIXEL_GRID = { isometric: false, cellWidth: 1, cellHeight: 1, originX: 0 }

export class Pictures {
  readonly #project: Fields
  readonly #all: Gathered
  readonly #files: AssetFiles
  readonly #images: Map<string, Picture> = new Map()
  readonly #cuts: Map<string, number> = new Map()
  readonly #tilesets: Map<string, Map<number, number>> = new Map()

  constructor(project: Fields, all: Gathered, files: AssetFiles) {
    this.#project = project
    this.#all = all
    this.#files = files
  }

  /** Paths start from the project, even in a level's own file. */
  async image(place: string, named: string): Promise<Picture> {
    const known = this.#images.get(named)
    if (known) return known
    const exported = named.replace(ASEPRITE, '.png')
    const path = await this.#files.findImage(place, this.#project.file, exported, [exported]).catch((error) => {
      if (exported === named) throw error
      return unsupported(
        place,
        `the Aseprite file ${show(named)}`,
        `Export it as ${show(exported)}, which is then used.`,
      )
    })
    const picture = { path, size: await this.#files.imageSize(place, path) }
    this.#images.set(named, picture)
    return picture
  }

  /** Undefined for one that has no image file, such as LDtk's own icons. */
  tileset(uid: unknown): Fields | undefined {
    const found = [...this.#project.child('defs').children('tilesets')].find(({ values }) => values.uid === uid)
    return found?.values.relPath ? found.at(`${found.place}, tileset ${show(found.text('identifier'))}`) : undefined
  }

  /** The frame of a part of a picture. */
  cut(place: string, { path, size }: Picture, x: number, y: number, width: number, height: number): number {
    const key = `${[x, y, width, height]} ${path}`
    const frame = plainFrame(path, x, y, width, height)
    checkInside(`${place}: its picture`, frame, size)
    const number = this.#cuts.get(key) ?? this.add(place, frame, [width, height])
    this.#cuts.set(key, number)
    return number
  }

  /** The frames of a tileset's tiles, by LDtk's ids plus one. */
  async tiles(tileset: Fields, fitting: Fitting): Promise<ReadonlyMap<number, number>> {
    const key = JSON.stringify([tileset.values.uid, fitting])
    const known = this.#tilesets.get(key)
    if (known) return known
    const { path, size } = await this.image(tileset.place, tileset.text('relPath'))
    const side = tileset.whole('tileGridSize', undefined, 1, LARGEST_TILE_PX)
    const [padding, spacing] = ['padding', 'spacing'].map((field) => tileset.whole(field, 0, 0))
    // LDtk counts a tile that the image's edge cuts off. Ids go by the size that it last saw.
    const [columns, rows] = ['pxWid', 'pxHei'].map((field, axis) =>
      Math.max(0, Math.ceil((tileset.whole(field, size[axis], 0) - 2 * padding) / (side + spacing))),
    )
    checkFrameCount(tileset.place, columns * rows)
    const described = describedTiles(tileset)
    const { cell, pivot, scale } = fitting
    const frames = new Map<number, number>()
    for (let id = 0; id < columns * rows; id++) {
      const [x, y] = [id % columns, Math.floor(id / columns)].map((index) => padding + index * (side + spacing))
      const [width, height] = [Math.min(side, size[0] - x), Math.min(side, size[1] - y)]
      if (width <= 0 || height <= 0) continue
      // A tile of ours stands on the bottom of its cell, where LDtk's hangs from the top.
      const [offsetX, offsetY] = [pivot[0] * (cell - side), pivot[1] * (cell - side) + height - cell]
      const more = { offsetX: offsetX * scale, offsetY: offsetY * scale, properties: described.get(id) ?? {} }
      const frame = plainFrame(path, x, y, width, height)
      frames.set(id + 1, this.add(`${tileset.place}, tile ${id}`, frame, [width * scale, height * scale], more))
    }
    this.#tilesets.set(key, frames)
    return frames
  }

  /** Adds a frame, as a tile of that size, and returns its number. */
  add(place: string, frame: Frame, size: Pair, more: Partial<TileData> = {}): number {
    const { frames, tiles } = this.#all
    checkFrameCount(this.#project.place, frames.length + 1)
    const [width, height] = size
    tiles.push({
      ...{ place, class: '', properties: {}, size, offset: [0, 0], keepsAspect: false, anchor: [0, 0] },
      ...{ width, height, pictureWidth: width, pictureHeight: height, offsetX: 0, offsetY: 0 },
      ...{ shapes: [], shapeGrid: PIXEL_GRID, animation: undefined, ...more },
    })
    return frames.push(frame) - 1
  }
}

export function missingTile(place: string, id: number): never {
  throw new EvenstepError(`${place}: uses tile ${id}, which its tileset lacks. Was the image made smaller?`)
}

function describedTiles(tileset: Fields): Map<unknown, MapProperties> {
  const described = new Map<unknown, MapProperties>()
  for (const custom of tileset.children('customData'))
    described.set(custom.values.tileId, { data: custom.text('data') })
  for (const tag of tileset.children('enumTags')) {
    for (const id of tag.list('tileIds')) {
      const before = described.get(id)
      described.set(id, { ...before, tags: [...(before?.tags ?? []), tag.text('enumValueId')] })
    }
  }
  return described
}
