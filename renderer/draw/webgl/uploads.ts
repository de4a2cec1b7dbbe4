import { ChangedSlots } from '../../sim/picture/change-log.ts'
import type { Picture } from '../../sim/picture/picture.ts'
import type { PainterOptions } from '../contract/painter.ts'
import { DrawOrder } from '../layout/draw-order.ts'
import { Projection } from '../layout/projection.ts'
import { TextBitmaps } from '../text/text-bitmaps.ts'
import { Batches } from './batches.ts'
import type { Gl } from './context.ts'
import { EntityRecords } from './entity-records.ts'
import { LookRecords } from './look-records.ts'
import { ParticleQuads } from './particle-quads.ts'
import { PoseTextures } from './pose-textures.ts'
import { TextAtlas } from './text-atlas.ts'
import { TileQuads } from './tile-quads.ts'

/** The work of a tick: puts on the GPU all that the frames up to the next tick need. */
export class Uploads {
  readonly order: DrawOrder = new DrawOrder()
  readonly batches: Batches
  readonly looks: LookRecords
  readonly entities: EntityRecords
  readonly bitmaps: TextBitmaps
  readonly tiles: TileQuads

  private readonly changes: ChangedSlots = new ChangedSlots()
  private readonly projection: Projection
  private readonly poses: PoseTextures
  private readonly texts: TextAtlas
  private readonly particles: ParticleQuads
  private revision: number = -1

  constructor(gl: Gl, options: PainterOptions, opaque: boolean) {
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1)
    this.batches = new Batches(gl, opaque)
    this.projection = new Projection(options.size, false)
    this.looks = new LookRecords(gl, options)
    this.entities = new EntityRecords(gl)
    this.poses = new PoseTextures(gl)
    this.bitmaps = new TextBitmaps(options, false)
    this.texts = new TextAtlas(gl)
    this.tiles = new TileQuads(gl, options, this.looks.firstFrames)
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
    const { changes, order, batches, looks, entities, bitmaps, projection } = this
    changes.read(picture)
    const reordered = order.update(picture, changes)
    if (!reordered && changes.count === 0 && picture.revision === this.revision) return
    this.revision = picture.revision
    const recordsMoved = entities.update(picture, changes, looks, looks.update(picture, changes))
    if (reordered || recordsMoved) batches.update(order, looks, entities.firsts)
    this.poses.upload(picture)
    bitmaps.track(picture, changes)
    this.texts.update(picture, bitmaps, looks)
    this.tiles.update(picture, order, batches, projection)
    this.particles.update(picture, order, batches, entities.firsts, projection)
    looks.upload()
  }
}
