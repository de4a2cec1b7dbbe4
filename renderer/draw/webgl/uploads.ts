import type { Picture } from '../../sim/picture/picture.ts'
import type { PainterOptions } from '../contract/painter.ts'
import { DrawOrder } from '../layout/draw-order.ts'
import { Projection } from '../layout/projection.ts'
import { TextBitmaps } from '../text/text-bitmaps.ts'
import { Batches } from './batches.ts'
import type { Gl } from './context.ts'
import { LookRecords } from './look-records.ts'
import { ParticleQuads } from './particle-quads.ts'
import { PoseTextures } from './pose-textures.ts'
import { TextAtlas } from './text-atlas.ts'
import { TileQuads } from './tile-quads.ts'

/** The work of a tick: keeps on the GPU all that the frames up to the next tick need. */
export class Uploads {
  readonly order: DrawOrder = new DrawOrder()
  readonly batches: Batches

  private readonly projection: Projection
  private readonly records: LookRecords
  private readonly poses: PoseTextures
  private readonly bitmaps: TextBitmaps
  private readonly texts: TextAtlas
  private readonly tiles: TileQuads
  private readonly particles: ParticleQuads
  private revision: number = -1

  constructor(gl: Gl, options: PainterOptions, opaque: boolean) {
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1)
    this.batches = new Batches(gl, opaque)
    this.projection = new Projection(options.size, false)
    this.records = new LookRecords(gl, options)
    this.poses = new PoseTextures(gl)
    this.bitmaps = new TextBitmaps(options)
    this.texts = new TextAtlas(gl)
    this.tiles = new TileQuads(gl, options, this.records.firstFrames)
    this.particles = new ParticleQuads(gl)
  }

  resize(width: number, height: number): void {
    this.projection.resize(width, height)
    this.bitmaps.resize(width, height)
    this.bitmaps.quality = 1
    this.revision = -1
  }

  /** Does nothing for a picture that it has seen. */
  update(picture: Picture): void {
    const { order, batches, records, bitmaps, projection } = this
    const recast = order.update(picture)
    if (!recast && picture.revision === this.revision) return
    this.revision = picture.revision
    if (recast) {
      records.recast(picture)
      batches.recast(picture, order, records)
      bitmaps.recast(picture, order)
    }
    this.poses.upload(picture, recast)
    this.texts.update(picture, bitmaps, records)
    this.tiles.update(picture, order, batches, projection)
    this.particles.update(picture, order, batches, records, projection)
    records.upload()
  }
}
