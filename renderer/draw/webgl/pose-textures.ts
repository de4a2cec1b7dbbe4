import { FORM, type Picture, POSE } from '../../sim/picture/picture.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { UNITS } from './layout.ts'

/** The picture's own arrays on the GPU. Each is copied whole, and only when its revision says that it has changed. */
export class PoseTextures {
  private readonly poses: DataTexture
  private readonly previousPoses: DataTexture
  private readonly forms: DataTexture
  private readonly previousForms: DataTexture
  private readonly frames: DataTexture
  private readonly parents: DataTexture
  private readonly blends: DataTexture
  private picture: Picture | undefined
  private revision: number = 0
  private count: number = 0
  private formsRevision: number = 0
  private framesRevision: number = 0

  constructor(gl: Gl) {
    this.poses = new DataTexture(gl, UNITS.poses, 'double')
    this.previousPoses = new DataTexture(gl, UNITS.previousPoses, 'double')
    this.forms = new DataTexture(gl, UNITS.forms, 'double')
    this.previousForms = new DataTexture(gl, UNITS.previousForms, 'double')
    this.frames = new DataTexture(gl, UNITS.frames, 'short')
    this.parents = new DataTexture(gl, UNITS.parents, 'int')
    this.blends = new DataTexture(gl, UNITS.blends, 'byte')
  }

  upload(picture: Picture, recast: boolean): void {
    const { count, formsRevision, framesRevision } = picture
    const unseen = picture !== this.picture || count > this.count
    if (!unseen && picture.previousRevision === this.revision) this.previousPoses.swap(this.poses)
    else this.previousPoses.uploadDoubles(picture.previousPoses, POSE * count)
    this.poses.uploadDoubles(picture.poses, POSE * count)
    if (unseen || formsRevision !== this.formsRevision) {
      this.forms.uploadDoubles(picture.forms, FORM * count)
      this.previousForms.uploadDoubles(picture.previousForms, FORM * count)
    }
    if (unseen || framesRevision !== this.framesRevision) this.frames.upload(picture.frames, 0, count)
    if (unseen || recast) {
      this.parents.upload(picture.parents, 0, count)
      this.blends.upload(picture.blends, 0, count)
    }
    this.picture = picture
    this.revision = picture.revision
    this.count = count
    this.formsRevision = formsRevision
    this.framesRevision = framesRevision
  }
}
