import type { Picture } from '../../sim/picture/picture.ts'
import { DrawOrder } from '../draw-order.ts'
import { Labels } from '../labels.ts'
import type { PainterOptions } from '../painter.ts'
import { Projection } from '../projection.ts'
import type { Gl } from './context.ts'
import { ParticleQuads } from './particle-quads.ts'
import { PoseTextures } from './pose-textures.ts'
import { Records } from './records.ts'
import { Runs } from './runs.ts'
import { TextAtlas } from './text-atlas.ts'
import { TileQuads } from './tile-quads.ts'

/** The work of a tick: keeps on the GPU all that the frames up to the next tick need. */
export class Uploads {
  readonly order: DrawOrder = new DrawOrder()
  readonly runs: Runs

  private readonly projection: Projection
  private readonly records: Records
  private readonly poses: PoseTextures
  private readonly labels: Labels
  private readonly texts: TextAtlas
  private readonly tiles: TileQuads
  private readonly particles: ParticleQuads
  private revision: number = -1

  constructor(gl: Gl, options: PainterOptions, opaque: boolean) {
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1)
    this.runs = new Runs(gl, opaque)
    this.projection = new Projection(options.size, false)
    this.records = new Records(gl, options)
    this.poses = new PoseTextures(gl)
    this.labels = new Labels(options)
    this.texts = new TextAtlas(gl)
    this.tiles = new TileQuads(gl, options, this.records.firstFrames)
    this.particles = new ParticleQuads(gl)
  }

  resize(width: number, height: number): void {
    this.projection.resize(width, height)
    this.labels.resize(width, height)
    this.labels.quality = 1
    this.revision = -1
  }

  /** Does nothing for a picture that it has seen. */
  update(picture: Picture): void {
    const { order, runs, records, labels, projection } = this
    const recast = order.update(picture)
    if (!recast && picture.revision === this.revision) return
    this.revision = picture.revision
    if (recast) {
      records.recast(picture)
      runs.recast(picture, order, records)
      labels.recast(picture, order)
    }
    this.poses.upload(picture, recast)
    this.texts.update(picture, labels, records)
    this.tiles.update(picture, order, runs, projection)
    this.particles.update(picture, order, runs, records, projection)
    records.upload()
  }
}
