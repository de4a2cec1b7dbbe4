import type { Frame } from '../../sim/assets/assets.ts'
import {
  FADE_SHIFT,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  type TileChunk,
  type TileMap,
  TURN_SHIFT,
} from '../../sim/assets/tile-map.ts'
import type { Appearance, Picture, TilesContent } from '../../sim/picture/picture.ts'
import { chunkQuads, MAX_CHUNK_TILES, QUAD, visibleChunks } from '../../sim/systems/tiles/model/visible-tiles.ts'
import type { Art } from '../art/art.ts'
import { createSurface, resetSurface, type Surface } from '../art/surface.ts'
import type { Context2d } from '../contract/compositor.ts'
import { roundToPixel } from '../layout/snap.ts'
import { type FrameCache, PADDING } from './frame-cache.ts'
import type { RenderState } from './render-state.ts'

/** A region's edges lie on multiples of this many of its pixels, so that it lasts while the view scrolls that far. */
const REGION_STEP_PIXELS = 64

/** The part of a tile layer around the view, put together as one image. */
interface TileRegion {
  readonly appearance: Appearance
  readonly surface: Surface
  /** Its left, top, right and bottom on the map, its pixels per map pixel, the opacity of its tiles, and their revision. */
  readonly key: Float64Array
  /** The game time that it shows, or NaN if no tile in it is animated. */
  seconds: number
}
const MAX_SLOTS = 1 << 20
const DENSITY = 4
const TILE_OPACITY = 5
const REVISION = 6

/** Draws tile layers. Each tile's edges lie on whole pixels of what it is drawn on, so there are no seams. */
export class TileRenderer {
  private readonly state: RenderState
  private readonly art: Art
  private readonly frameCache: FrameCache
  private readonly regions: Map<number, TileRegion> = new Map()
  private readonly chunks: TileChunk[] = []
  private readonly quads: Float64Array = new Float64Array(QUAD * MAX_CHUNK_TILES)
  /** What is to be drawn, laid out like a region's key. */
  private readonly wanted: Float64Array = new Float64Array(REVISION + 1)
  /** The changed chunks of the layer that is being drawn. */
  private edits: ReadonlyMap<number, TileChunk> | undefined

  constructor(state: RenderState, art: Art, frameCache: FrameCache) {
    this.state = state
    this.art = art
    this.frameCache = frameCache
  }

  /** Drops the regions of layers that are gone or have changed. */
  dropChanged({ appearances }: Picture): void {
    if (this.regions.size === 0) return
    for (const [key, region] of this.regions)
      if (appearances[key % MAX_SLOTS] !== region.appearance) this.regions.delete(key)
  }

  dropAll(): void {
    this.regions.clear()
  }

  draw(picture: Picture, slot: number, appearance: Appearance, content: TilesContent): void {
    const map = this.art.assets.maps.get(content.map)
    if (!map) return
    const { state, wanted } = this
    const { context, projection } = state
    projection.visibleBounds(wanted)
    this.edits = picture.tileEdits.get(picture.ids[slot])
    if (visibleChunks(map.tileLayers[content.index], wanted, this.chunks, this.edits) === 0) return
    // Whole pixels would make smoothed tiles scroll unevenly, so those are joined first and then moved as one.
    const region =
      state.pixelArt && !projection.turned ? undefined : this.regionFor(picture, slot, appearance, map, content.index)
    state.a = projection.scaleX
    state.b = 0
    state.c = 0
    state.d = projection.scaleY
    state.x = projection.x
    state.y = projection.y
    if (!region) {
      this.drawTiles(context, picture, map, content.index)
      return
    }
    state.left = wanted[0]
    state.top = wanted[1]
    state.width = wanted[2] - wanted[0]
    state.height = wanted[3] - wanted[1]
    context.globalAlpha = 1
    state.drawImage(region.surface.canvas, 0)
  }

  private regionFor(picture: Picture, slot: number, appearance: Appearance, map: TileMap, index: number): TileRegion {
    const { state, wanted } = this
    const density = Math.min(1, 2 ** Math.ceil(Math.log2(state.projection.scaleX)))
    const step = REGION_STEP_PIXELS / density
    for (let axis = 0; axis < 2; axis++) {
      const span = (Math.ceil((wanted[axis + 2] - wanted[axis]) / step) + 1) * step
      wanted[axis] = Math.floor(wanted[axis] / step) * step
      wanted[axis + 2] = wanted[axis] + span
    }
    wanted[DENSITY] = density
    wanted[REVISION] = this.edits ? picture.tilesRevision : -1
    wanted[TILE_OPACITY] = state.context.globalAlpha

    // Each camera has a region of its own.
    const key = slot + MAX_SLOTS * (state.projection.viewIndex + 1)
    let region = this.regions.get(key)
    if (!region) {
      region = {
        appearance,
        surface: createSurface(1, 1, false),
        key: new Float64Array(wanted.length),
        seconds: Number.NaN,
      }
      this.regions.set(key, region)
    }
    let fits = Number.isNaN(region.seconds) || region.seconds === picture.seconds
    for (let at = 0; at < wanted.length; at++) fits &&= region.key[at] === wanted[at]
    if (fits) return region

    region.key.set(wanted)
    resetSurface(region.surface, (wanted[2] - wanted[0]) * density, (wanted[3] - wanted[1]) * density)
    region.surface.globalAlpha = wanted[TILE_OPACITY]
    state.a = density
    state.d = density
    state.x = -wanted[0] * density
    state.y = -wanted[1] * density
    const animated = this.drawTiles(region.surface, picture, map, index)
    region.seconds = animated ? picture.seconds : Number.NaN
    return region
  }

  /** Draws the wanted tiles with the state's matrix. Returns whether any may be animated. */
  private drawTiles(context: Context2d, picture: Picture, map: TileMap, index: number): boolean {
    const { state, wanted, quads, chunks } = this
    const frames: readonly Frame[] | undefined = this.art.assets.sheets.get(map.sheet)?.frames
    if (!frames) return false
    const chunkCount = visibleChunks(map.tileLayers[index], wanted, chunks, this.edits)
    const opacity = context.globalAlpha
    let animated = false
    for (let chunkIndex = 0; chunkIndex < chunkCount; chunkIndex++) {
      const chunk = chunks[chunkIndex]
      animated ||= chunk.animated
      const end = QUAD * chunkQuads(map, chunk, picture, quads)
      for (let at = 0; at < end; at += QUAD) {
        const mapLeft = chunk.left + quads[at]
        const mapTop = chunk.top + quads[at + 1]
        const mapRight = mapLeft + quads[at + 2]
        const mapBottom = mapTop + quads[at + 3]
        if (mapRight <= wanted[0] || mapBottom <= wanted[1] || mapLeft >= wanted[2] || mapTop >= wanted[3]) continue
        const left = roundToPixel(state.x + mapLeft * state.a)
        const top = roundToPixel(state.y + mapTop * state.d)
        const right = roundToPixel(state.x + mapRight * state.a)
        const bottom = roundToPixel(state.y + mapBottom * state.d)
        if (right === left || bottom === top) continue
        const flips = quads[at + 5]
        const x = flips & FLIP_X ? right : left
        const y = flips & FLIP_Y ? bottom : top
        const across = flips & FLIP_X ? -1 : 1
        const down = flips & FLIP_Y ? -1 : 1
        const frame = frames[quads[at + 4]]
        const image = this.frameCache.of(frame, state.style.recolouring)
        const sixths = (flips >> TURN_SHIFT) & 3
        const fade = flips >> FADE_SHIFT
        if (fade > 0) context.globalAlpha = opacity * (1 - fade / 255)
        if (sixths > 0) {
          context.setTransform(1, 0, 0, 1, (left + right) / 2, (top + bottom) / 2)
          context.rotate((sixths * Math.PI) / 3)
          context.scale(across * (right - left), down * (bottom - top))
          context.drawImage(image, PADDING, PADDING, frame.width, frame.height, -0.5, -0.5, 1, 1)
        } else if (flips & FLIP_DIAGONAL) {
          context.setTransform(0, down, across, 0, x, y)
          context.drawImage(image, PADDING, PADDING, frame.width, frame.height, 0, 0, bottom - top, right - left)
        } else {
          context.setTransform(across, 0, 0, down, x, y)
          context.drawImage(image, PADDING, PADDING, frame.width, frame.height, 0, 0, right - left, bottom - top)
        }
        if (fade > 0) context.globalAlpha = opacity
      }
    }
    return animated
  }
}
