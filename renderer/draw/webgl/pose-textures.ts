import { type Picture, POSE } from '../../sim/picture/picture.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { UNITS } from './layout.ts'

/** The arrays that a game may change for every entity in every tick. Each is copied whole, as it lies in memory. */
export class PoseTextures {
  private readonly poses: DataTexture
  private readonly previousPoses: DataTexture
  private readonly frames: DataTexture
  private picture: Picture | undefined
  private revision: number = 0
  private count: number = 0
  private framesRevision: number = 0

  constructor(gl: Gl) {
    this.poses = new DataTexture(gl, UNITS.poses, 'double')
    this.previousPoses = new DataTexture(gl, UNITS.previousPoses, 'double')
    this.frames = new DataTexture(gl, UNITS.frames, 'short')
  }

  upload(picture: Picture): void {
    const { count, framesRevision } = picture
    const isNew = picture !== this.picture
    // The previous pose of a slot that was spawned or teleported is in its entity record.
    if (!isNew && picture.previousRevision === this.revision) this.previousPoses.swap(this.poses)
    else this.previousPoses.uploadDoubles(picture.previousPoses, POSE * count)
    this.poses.uploadDoubles(picture.poses, POSE * count)
    if (isNew || count > this.count || framesRevision !== this.framesRevision) {
      this.frames.upload(picture.frames, 0, count)
    }
    this.picture = picture
    this.revision = picture.revision
    this.count = count
    this.framesRevision = framesRevision
  }
}
