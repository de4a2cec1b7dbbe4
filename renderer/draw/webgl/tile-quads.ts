import type { TileChunk } from '../../sim/assets/tile-map.ts'
import { LAST_TICK, TICK_BEFORE } from '../../sim/picture/blend.ts'
import type { Appearance, Picture, TilesContent } from '../../sim/picture/picture.ts'
import { shownView, viewCount } from '../../sim/picture/views.ts'
import { chunkQuads, MAX_CHUNK_TILES, QUAD, visibleChunks } from '../../sim/systems/tiles/model/visible-tiles.ts'
import type { PainterOptions } from '../contract/painter.ts'
import type { DrawOrder } from '../layout/draw-order.ts'
import { OVERLAY, type Projection } from '../layout/projection.ts'
import type { Batch, Batches } from './batches.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { FRAME_TEXELS, TILE_TEXELS, UNITS } from './layout.ts'
import { Texels } from './texels.ts'

/** Tiles are kept this share of the view beyond each of its sides, so that scrolling uploads only now and then. */
const MARGIN = 1 / 16

/** The tiles of one layer that are on the GPU. */
class TileRegion {
  /** Left, top, right and bottom on the map: of what it holds, and of what this tick shows. */
  readonly held: Float64Array = new Float64Array(4)
  readonly shown: Float64Array = new Float64Array(4)
  first: number = 0
  count: number = 0
  /** The game time that it holds, or NaN if no tile in it is animated. */
  seconds: number = Number.NaN
  /** What it was filled with, and in which upload. */
  content: TilesContent | undefined
  upload: number = -1
  tilesRevision: number = -1
  /** The index of its camera. */
  readonly view: number

  constructor(view: number) {
    this.view = view
  }
}

/** The tiles in and around the view. A tile is two texels: its edges from the batch's anchor, then its frame and flips. */
export class TileQuads {
  private readonly options: PainterOptions
  private readonly firstFrames: ReadonlyMap<string, number>
  private readonly texture: DataTexture
  private readonly texels: Texels = new Texels()
  private readonly regions: Map<Batch, TileRegion[]> = new Map()
  private readonly chunks: TileChunk[] = []
  private readonly quads: Float64Array = new Float64Array(QUAD * MAX_CHUNK_TILES)
  private readonly shownBefore: Float64Array = new Float64Array(4)
  private uploads: number = 0

  constructor(gl: Gl, options: PainterOptions, firstFrames: ReadonlyMap<string, number>) {
    this.options = options
    this.firstFrames = firstFrames
    this.texture = new DataTexture(gl, UNITS.tiles, 'floats')
  }

  /** Uploads, for each batch of tiles and each camera, the quads that any frame of this tick can show. */
  update(picture: Picture, order: DrawOrder, batches: Batches, projection: Projection): void {
    if (this.visit(picture, order, batches, projection, false)) return
    this.uploads++
    this.texels.count = 0
    this.visit(picture, order, batches, projection, true)
    this.texture.upload(this.texels.floats, 0, this.texels.count)
  }

  /** Gives a batch the quads of one camera. */
  select(batch: Batch, view: number): void {
    const { first, count, held } = this.regionOf(batch, batch.layer.fixed ? OVERLAY : view)
    batch.first = first
    batch.count = count
    batch.anchorX = held[0]
    batch.anchorY = held[1]
  }

  /** Fills every region, or else finds what each must hold. Returns whether all hold it already. */
  private visit(picture: Picture, order: DrawOrder, batches: Batches, projection: Projection, fills: boolean): boolean {
    let allCover = true
    for (let index = 0; index < batches.count; index++) {
      const batch = batches.list[index]
      const slot = order.slots[batch.start]
      const appearance = picture.appearances[slot]
      if (appearance?.content.kind !== 'tiles') continue
      const { fixed, name } = batch.layer
      for (let view = fixed ? OVERLAY : 0; view < (fixed ? 0 : viewCount(picture)); view++) {
        const shown = fixed ? undefined : shownView(picture, view)
        if (!fixed && (!shown || shown.shownLayers?.includes(name) === false)) continue
        const region = this.regionOf(batch, view)
        if (fills) this.fill(region, picture, slot, appearance.content)
        else if (!this.covers(region, picture, slot, appearance, projection)) allCover = false
      }
    }
    return allCover
  }

  private regionOf(batch: Batch, view: number): TileRegion {
    const regions = this.regions.get(batch) ?? []
    this.regions.set(batch, regions)
    regions[view - OVERLAY] ??= new TileRegion(view)
    return regions[view - OVERLAY]
  }

  /** Finds what the layer shows in this tick, and whether the GPU has that and not far more. */
  private covers(
    region: TileRegion,
    picture: Picture,
    slot: number,
    appearance: Appearance,
    projection: Projection,
  ): boolean {
    const { shownBefore } = this
    const { shown, held, seconds, upload, content } = region
    for (let alpha = 0; alpha <= 1; alpha++) {
      projection.begin(picture, alpha === 0 ? TICK_BEFORE : LAST_TICK)
      projection.setView(picture, region.view)
      projection.setLayer(picture, appearance.layer)
      projection.setEntity(picture, slot)
      projection.visibleBounds(alpha === 0 ? shownBefore : shown)
    }
    let covers =
      upload === this.uploads && content === appearance.content && region.tilesRevision === picture.tilesRevision
    covers &&= Number.isNaN(seconds) || seconds === picture.seconds
    for (let low = 0, high = 2; low < 2; low++, high++) {
      shown[low] = Math.min(shown[low], shownBefore[low])
      shown[high] = Math.max(shown[high], shownBefore[high])
      covers &&= held[low] <= shown[low] && held[high] >= shown[high]
      covers &&= held[high] - held[low] <= 2 * (shown[high] - shown[low])
    }
    return covers
  }

  private fill(region: TileRegion, picture: Picture, slot: number, content: TilesContent): void {
    const { texels, quads, chunks } = this
    const { held, shown } = region
    for (let low = 0, high = 2; low < 2; low++, high++) {
      held[low] = Math.floor(shown[low] - MARGIN * (shown[high] - shown[low]))
      held[high] = Math.ceil(shown[high] + MARGIN * (shown[high] - shown[low]))
    }
    region.content = content
    region.upload = this.uploads
    region.tilesRevision = picture.tilesRevision
    region.first = texels.count / TILE_TEXELS
    region.seconds = Number.NaN
    const map = this.options.art.assets.maps.get(content.map)
    if (!map) return
    const firstFrame = this.firstFrames.get(map.sheet) ?? 0
    const chunkCount = visibleChunks(
      map.tileLayers[content.index],
      held,
      chunks,
      picture.tileEdits.get(picture.ids[slot]),
    )
    for (let index = 0; index < chunkCount; index++) {
      const chunk = chunks[index]
      if (chunk.animated) region.seconds = picture.seconds
      const end = QUAD * chunkQuads(map, chunk, picture, quads)
      for (let from = 0; from < end; from += QUAD) {
        const left = chunk.left + quads[from] - held[0]
        const top = chunk.top + quads[from + 1] - held[1]
        const right = left + quads[from + 2]
        const bottom = top + quads[from + 3]
        if (right <= 0 || bottom <= 0 || left >= held[2] - held[0] || top >= held[3] - held[1]) continue
        const at = 4 * texels.add(TILE_TEXELS)
        const { floats } = texels
        floats[at] = left
        floats[at + 1] = top
        floats[at + 2] = right
        floats[at + 3] = bottom
        floats[at + 4] = firstFrame + FRAME_TEXELS * quads[from + 4]
        floats[at + 5] = quads[from + 5]
      }
    }
    region.count = texels.count / TILE_TEXELS - region.first
  }
}
