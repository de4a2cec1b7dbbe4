import type { BlendMode } from '../../sim/api/look.ts'
import type { Moment } from '../../sim/picture/blend.ts'
import type { Picture } from '../../sim/picture/picture.ts'
import type { PainterOptions } from '../contract/painter.ts'
import { OPACITY, Projection } from '../layout/projection.ts'
import { snapShift } from '../layout/snap.ts'
import type { Batch } from './batches.ts'
import type { Gl } from './context.ts'
import { BLOCK_QUADS, LAYER_BITS, LAYER_VECTORS, SOURCES } from './layout.ts'
import { installProgram, QUAD_INDEXES, type Uniforms } from './program.ts'
import type { Uploads } from './uploads.ts'

const LAYER_FLOATS = 4 * LAYER_VECTORS

/** The work of a frame: for each batch, a few uniforms and a draw call. None of it grows with the number of entities. */
export class DrawCalls {
  private readonly gl: Gl
  private readonly opaque: boolean
  private readonly uniforms: Uniforms
  private readonly projection: Projection
  // Fractions go to WebGL in typed arrays, because each one passed by itself would be garbage.
  private readonly moment: Float32Array = new Float32Array(3)
  private readonly layers: Float32Array = new Float32Array(LAYER_FLOATS << LAYER_BITS)
  private blendMode: BlendMode | undefined

  constructor(gl: Gl, { size, pixelArt, background }: PainterOptions, opaque: boolean) {
    this.gl = gl
    this.opaque = opaque
    this.uniforms = installProgram(gl, pixelArt, opaque)
    this.projection = new Projection(size, pixelArt)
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

  draw(picture: Picture, moment: Moment, { batches, order }: Uploads): void {
    const { gl } = this
    this.projection.begin(picture, moment)
    this.moment[2] = moment.alpha
    gl.uniform3fv(this.uniforms.moment, this.moment)
    gl.clear(gl.COLOR_BUFFER_BIT)
    for (let index = 0; index < batches.count; index++) {
      const batch = batches.list[index]
      if (batch.count === 0) continue
      if (batch.source === SOURCES.FROM_ENTITIES) this.setLayers(picture, batch)
      else this.setAnchor(picture, batch, order.slots[batch.start])
      gl.uniform4fv(this.uniforms.layers, this.layers, 0, batch.layerCount * LAYER_FLOATS)
      gl.uniform4i(this.uniforms.batch, batch.source, batch.first, batch.count, picture.followed)
      if (batch.layers[0].clip) this.drawClipped(batch)
      else this.drawBlended(batch)
    }
  }

  private setLayers(picture: Picture, batch: Batch): void {
    const { layers, projection } = this
    for (let index = 0; index < batch.layerCount; index++) {
      projection.setLayer(picture, batch.layers[index])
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
    }
  }

  private setAnchor(picture: Picture, batch: Batch, slot: number): void {
    const { layers, projection } = this
    const isTiles = batch.source === SOURCES.FROM_TILES
    projection.setLayer(picture, batch.layers[0])
    if (isTiles) {
      projection.setEntity(picture, slot)
      const tint = picture.appearances[slot]?.tint ?? 0
      for (let channel = 0; channel < 4; channel++) layers[4 + channel] = ((tint >>> (24 - 8 * channel)) & 0xff) / 0xff
      layers[7] *= Math.max(0, Math.min(1, projection.pose[OPACITY]))
    }
    layers[0] = (isTiles ? projection.x : projection.originX) + batch.anchorX * projection.scaleX
    layers[1] = (isTiles ? projection.y : projection.originY) + batch.anchorY * projection.scaleY
    layers[2] = projection.scaleX
    layers[3] = projection.scaleY
  }

  private drawClipped(batch: Batch): void {
    const { gl } = this
    const { left, top, right, bottom, height } = this.projection
    if (right <= left || bottom <= top) return
    gl.enable(gl.SCISSOR_TEST)
    gl.scissor(left, height - bottom, right - left, bottom - top)
    this.drawBlended(batch)
    gl.disable(gl.SCISSOR_TEST)
  }

  private drawBlended({ blendMode, count }: Batch): void {
    const { gl } = this
    if (blendMode === 'multiply' && !this.opaque) {
      // The first pass multiplies what is there, and the second fills in where nothing is.
      gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
      this.drawQuads(count)
      gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE)
      this.blendMode = undefined
    } else if (blendMode !== this.blendMode) {
      this.blendMode = blendMode
      if (blendMode === 'normal') gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
      else if (blendMode === 'add') gl.blendFunc(gl.ONE, gl.ONE)
      else if (blendMode === 'screen') gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR)
      else gl.blendFunc(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA)
    }
    this.drawQuads(count)
  }

  private drawQuads(count: number): void {
    const { gl } = this
    const indexes = QUAD_INDEXES * Math.min(count, BLOCK_QUADS)
    gl.drawElementsInstanced(gl.TRIANGLES, indexes, gl.UNSIGNED_SHORT, 0, Math.ceil(count / BLOCK_QUADS))
  }
}
