import type { BlendMode } from '../../sim/api/look.ts'
import { type Moment, OPACITY } from '../../sim/picture/blend.ts'
import type { Picture } from '../../sim/picture/picture.ts'
import type { Isolation, WebglDrawables } from '../contract/compositor.ts'
import type { PainterOptions } from '../contract/painter.ts'
import type { DrawOrder } from '../layout/draw-order.ts'
import { Passes } from '../layout/passes.ts'
import { Projection } from '../layout/projection.ts'
import { snapShift } from '../layout/snap.ts'
import type { TextBitmaps } from '../text/text-bitmaps.ts'
import type { Batch } from './batches.ts'
import { type Gl, setBlendMode } from './context.ts'
import { BLOCK_QUADS, LAYER_BITS, LAYER_VECTORS, SOURCES, UNBLENDED } from './layout.ts'
import { installProgram, type Program, QUAD_INDEXES } from './program.ts'
import type { Uploads } from './uploads.ts'

const LAYER_FLOATS = 4 * LAYER_VECTORS

/** The work of a frame: a few uniforms and a draw call for each batch. None of it grows with the number of entities. */
export class DrawCalls implements WebglDrawables {
  readonly gl: Gl
  readonly projection: Projection
  readonly order: DrawOrder
  readonly passes: Passes
  readonly bitmaps: TextBitmaps
  private readonly opaque: boolean
  private readonly program: Program
  private readonly uploads: Uploads
  // Fractions go to WebGL in typed arrays, because each one passed by itself would be garbage.
  private readonly moment: Float32Array = new Float32Array(3)
  private readonly layers: Float32Array = new Float32Array(LAYER_FLOATS << LAYER_BITS)
  private readonly backdrop: Float32Array = new Float32Array(4)
  private blendMode: BlendMode | undefined
  private firstFresh: number = 0

  constructor(gl: Gl, { size, pixelArt, background }: PainterOptions, opaque: boolean, uploads: Uploads) {
    this.gl = gl
    this.opaque = opaque
    this.uploads = uploads
    this.order = uploads.order
    this.bitmaps = uploads.bitmaps
    this.program = installProgram(gl, pixelArt, opaque)
    this.projection = new Projection(size, pixelArt)
    this.passes = new Passes(this.order, this.projection)
    const alpha = (background & 0xff) / 0xff
    const channel = (shift: number): number => (((background >>> shift) & 0xff) / 0xff) * alpha
    gl.clearColor(channel(24), channel(16), channel(8), alpha)
    gl.enable(gl.BLEND)
  }

  resize(width: number, height: number): void {
    this.projection.resize(width, height)
    this.gl.viewport(0, 0, width, height)
    this.moment[0] = width
    this.moment[1] = height
  }

  begin(picture: Picture, moment: Moment): void {
    const { gl, program } = this
    const { firstFresh } = this.uploads.entities
    this.projection.begin(picture, moment)
    this.moment[2] = moment.alpha
    gl.uniform3fv(program.moment, this.moment)
    if (firstFresh !== this.firstFresh) gl.uniform1i(program.firstFresh, firstFresh)
    this.firstFresh = firstFresh
    this.passes.begin(picture)
  }

  nextPass(picture: Picture): boolean {
    if (!this.passes.next(picture)) return false
    const { gl, backdrop } = this
    const { view, viewport, height } = this.projection
    if (!view?.backdrop) return true
    for (let at = 0; at < 4; at++) backdrop[at] = ((view.backdrop >>> (24 - 8 * at)) & 0xff) / 0xff
    gl.enable(gl.SCISSOR_TEST)
    gl.scissor(viewport[0], height - viewport[3], viewport[2] - viewport[0], viewport[3] - viewport[1])
    gl.clearBufferfv(gl.COLOR, 0, backdrop)
    gl.disable(gl.SCISSOR_TEST)
    return true
  }

  resume(): void {
    const { gl, projection } = this
    gl.useProgram(this.program.handle)
    gl.bindVertexArray(null)
    gl.viewport(0, 0, projection.width, projection.height)
    this.blendMode = undefined
  }

  draw(picture: Picture, start: number, end: number, isolation: Isolation): void {
    const { gl, program, projection } = this
    const { batches, order, tiles } = this.uploads
    const { followed } = projection.view ?? picture
    for (let index = 0; index < batches.count; index++) {
      const batch = batches.list[index]
      if (batch.end <= start || batch.start >= end) continue
      if (batch.source === SOURCES.FROM_TILES) tiles.select(batch, projection.viewIndex)
      const first = start > batch.start ? batches.firstQuadAt(start) : batch.first
      const count = (end < batch.end ? batches.firstQuadAt(end) : batch.first + batch.count) - first
      if (count === 0) continue
      const isEntities = batch.source === SOURCES.FROM_ENTITIES
      if (isEntities) this.setLayers(picture, batch)
      else this.setAnchor(picture, batch, order.slots[batch.start])
      gl.uniform4fv(program.layers, this.layers, 0, (isEntities ? batch.layerEnd : 1) * LAYER_FLOATS)
      gl.uniform4i(program.batch, batch.source + (isolation === 'look' ? UNBLENDED : 0), first, count, followed)
      const { left, top, right, bottom, height } = this.projection
      if (right <= left || bottom <= top) continue
      const isClipped = batch.layer.clip ?? projection.view?.viewport
      if (isClipped) {
        gl.enable(gl.SCISSOR_TEST)
        gl.scissor(left, height - bottom, right - left, bottom - top)
      }
      this.drawBlended(isolation === 'look' ? 'normal' : batch.blendMode, count, this.opaque && isolation === 'none')
      if (isClipped) gl.disable(gl.SCISSOR_TEST)
    }
  }

  private setLayers(picture: Picture, batch: Batch): void {
    const { layers, projection } = this
    for (let index = 0; index < batch.layerEnd; index++) {
      const layer = batch.layers[index]
      if (!layer) continue
      projection.setLayer(picture, layer)
      const at = index * LAYER_FLOATS
      const cornerX = -projection.originX / projection.scaleX
      const cornerY = -projection.originY / projection.scaleY
      layers[at] = cornerX
      layers[at + 1] = cornerY
      // What storing it as a float has just lost.
      layers[at + 2] = cornerX - layers[at]
      layers[at + 3] = cornerY - layers[at + 1]
      layers[at + 4] = projection.scaleX
      layers[at + 5] = projection.scaleY
      layers[at + 6] = projection.cameraStepX
      layers[at + 7] = projection.cameraStepY
      layers[at + 8] = snapShift(projection.originX, false)
      layers[at + 9] = snapShift(projection.originY, false)
      this.setTurn(at)
    }
  }

  private setAnchor(picture: Picture, batch: Batch, slot: number): void {
    const { layers, projection } = this
    const isTiles = batch.source === SOURCES.FROM_TILES
    projection.setLayer(picture, batch.layer)
    if (isTiles) {
      projection.setEntity(picture, slot)
      layers[4] = this.uploads.looks.bySlot[slot]?.first ?? 0
      layers[5] = Math.max(0, Math.min(1, projection.pose[OPACITY]))
    }
    layers[0] = (isTiles ? projection.x : projection.originX) + batch.anchorX * projection.scaleX
    layers[1] = (isTiles ? projection.y : projection.originY) + batch.anchorY * projection.scaleY
    layers[2] = projection.scaleX
    layers[3] = projection.scaleY
    this.setTurn(0)
  }

  /** A cosine and a sine of 0 hide the layer. */
  private setTurn(at: number): void {
    const { turn, hidden } = this.projection
    for (let part = 0; part < 4; part++) this.layers[at + 12 + part] = hidden ? 0 : turn[part]
  }

  private drawBlended(blendMode: BlendMode, count: number, overOpaque: boolean): void {
    const { gl } = this
    if (blendMode === 'multiply' && !overOpaque) {
      // The first pass multiplies what is there, and the second fills in where nothing is.
      gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
      this.drawQuads(count)
      gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE)
      this.blendMode = undefined
    } else if (blendMode !== this.blendMode) {
      this.blendMode = blendMode
      setBlendMode(gl, blendMode)
    }
    this.drawQuads(count)
  }

  private drawQuads(count: number): void {
    const { gl } = this
    const indexes = QUAD_INDEXES * Math.min(count, BLOCK_QUADS)
    gl.drawElementsInstanced(gl.TRIANGLES, indexes, gl.UNSIGNED_SHORT, 0, Math.ceil(count / BLOCK_QUADS))
  }
}
