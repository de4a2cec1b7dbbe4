import type { Frame } from '../../sim/assets/assets.ts'
import type { Appearance, Picture, TilesContent } from '../../sim/picture/picture.ts'
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type TileChunk, type TileMap } from '../../sim/systems/tiles/tile-map.ts'
import { chunkQuads, MAX_CHUNK_TILES, QUAD, visibleChunks } from '../../sim/systems/tiles/visible-tiles.ts'
import type { Art } from '../art.ts'
import { wholePixel } from '../snap.ts'
import { createSurface, resetSurface, type Surface } from '../surface.ts'
import { type Cutouts, RIM } from './cutouts.ts'
import type { Pen } from './pen.ts'

/** A patch's edges lie on multiples of this many of its pixels, so that it lasts while the view scrolls that far. */
const PATCH_STEP_PIXELS = 64

/** The part of a tile layer around the view, put together as one image. */
interface Patch {
  readonly appearance: Appearance
  readonly surface: Surface
  /** Its left, top, right and bottom on the map, its pixels for one of the map's, and the opacity of its tiles. */
  readonly key: Float64Array
  /** The moment that it shows, or NaN if no tile in it is animated. */
  seconds: number
}
const DENSITY = 4
const TILE_OPACITY = 5

/** Draws tile layers. Each tile's edges lie on whole pixels of what it is drawn on, so there are no seams. */
export class TileBrush {
  private readonly pen: Pen
  private readonly art: Art
  private readonly cutouts: Cutouts
  private readonly patches: Map<number, Patch> = new Map()
  private readonly chunks: TileChunk[] = []
  private readonly quads: Float64Array = new Float64Array(QUAD * MAX_CHUNK_TILES)
  /** What is to be drawn, laid out like a patch's key. */
  private readonly wanted: Float64Array = new Float64Array(TILE_OPACITY + 1)

  constructor(pen: Pen, art: Art, cutouts: Cutouts) {
    this.pen = pen
    this.art = art
    this.cutouts = cutouts
  }

  /** Drops the patches of layers that are gone or have changed. */
  recast({ appearances }: Picture): void {
    if (this.patches.size === 0) return
    for (const [slot, patch] of this.patches) if (appearances[slot] !== patch.appearance) this.patches.delete(slot)
  }

  forget(): void {
    this.patches.clear()
  }

  draw(picture: Picture, slot: number, appearance: Appearance, content: TilesContent): void {
    const map = this.art.assets.maps.get(content.map)
    if (!map) return
    const { pen, wanted } = this
    const { context, projection } = pen
    projection.shownAround(wanted)
    if (visibleChunks(map.tileLayers[content.index], wanted, this.chunks) === 0) return
    // Whole pixels would make smoothed tiles scroll unevenly, so those are joined first and then moved as one.
    const patch = pen.pixelArt ? undefined : this.patchFor(picture, slot, appearance, map, content.index)
    pen.a = projection.scaleX
    pen.b = 0
    pen.c = 0
    pen.d = projection.scaleY
    pen.x = projection.x
    pen.y = projection.y
    if (!patch) {
      this.lay(context, picture, map, content.index, appearance.tint >>> 8)
      return
    }
    pen.left = wanted[0]
    pen.top = wanted[1]
    pen.width = wanted[2] - wanted[0]
    pen.height = wanted[3] - wanted[1]
    context.globalAlpha = 1
    pen.stamp(patch.surface.canvas, 0)
  }

  private patchFor(picture: Picture, slot: number, appearance: Appearance, map: TileMap, index: number): Patch {
    const { pen, wanted } = this
    const density = Math.min(1, 2 ** Math.ceil(Math.log2(pen.projection.scaleX)))
    const step = PATCH_STEP_PIXELS / density
    for (let axis = 0; axis < 2; axis++) {
      const span = (Math.ceil((wanted[axis + 2] - wanted[axis]) / step) + 1) * step
      wanted[axis] = Math.floor(wanted[axis] / step) * step
      wanted[axis + 2] = wanted[axis] + span
    }
    wanted[DENSITY] = density
    wanted[TILE_OPACITY] = pen.context.globalAlpha

    let patch = this.patches.get(slot)
    if (!patch) {
      patch = {
        appearance,
        surface: createSurface(1, 1, false),
        key: new Float64Array(wanted.length),
        seconds: Number.NaN,
      }
      this.patches.set(slot, patch)
    }
    let fits = Number.isNaN(patch.seconds) || patch.seconds === picture.seconds
    for (let at = 0; at < wanted.length; at++) fits &&= patch.key[at] === wanted[at]
    if (fits) return patch

    patch.key.set(wanted)
    resetSurface(patch.surface, (wanted[2] - wanted[0]) * density, (wanted[3] - wanted[1]) * density)
    patch.surface.globalAlpha = wanted[TILE_OPACITY]
    pen.a = density
    pen.d = density
    pen.x = -wanted[0] * density
    pen.y = -wanted[1] * density
    const animated = this.lay(patch.surface, picture, map, index, appearance.tint >>> 8)
    patch.seconds = animated ? picture.seconds : Number.NaN
    return patch
  }

  /** Draws the wanted tiles by the pen's matrix. Returns whether any may be animated. */
  private lay(
    context: CanvasRenderingContext2D | Surface,
    picture: Picture,
    map: TileMap,
    index: number,
    tint: number,
  ): boolean {
    const { pen, wanted, quads, chunks } = this
    const frames: readonly Frame[] | undefined = this.art.assets.sheets.get(map.sheet)?.frames
    if (!frames) return false
    const chunkCount = visibleChunks(map.tileLayers[index], wanted, chunks)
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
        const left = wholePixel(pen.x + mapLeft * pen.a)
        const top = wholePixel(pen.y + mapTop * pen.d)
        const right = wholePixel(pen.x + mapRight * pen.a)
        const bottom = wholePixel(pen.y + mapBottom * pen.d)
        if (right === left || bottom === top) continue
        const flips = quads[at + 5]
        const x = flips & FLIP_X ? right : left
        const y = flips & FLIP_Y ? bottom : top
        const across = flips & FLIP_X ? -1 : 1
        const down = flips & FLIP_Y ? -1 : 1
        const frame = frames[quads[at + 4]]
        const image = this.cutouts.of(frame, tint)
        if (flips & FLIP_DIAGONAL) {
          context.setTransform(0, down, across, 0, x, y)
          context.drawImage(image, RIM, RIM, frame.width, frame.height, 0, 0, bottom - top, right - left)
        } else {
          context.setTransform(across, 0, 0, down, x, y)
          context.drawImage(image, RIM, RIM, frame.width, frame.height, 0, 0, right - left, bottom - top)
        }
      }
    }
    return animated
  }
}
