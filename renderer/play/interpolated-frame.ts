import type { DrawContext, Pose } from '../sim/api/context.ts'
import type { Entity } from '../sim/api/entity.ts'
import { labelOf, type SlottedEntity } from '../sim/core/entities/entity-table.ts'
import { type Pair, refuse } from '../sim/errors/check.ts'
import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import { BLENDED_POSE, blendPose, blendView, type Moment } from '../sim/picture/blend.ts'
import { type Picture, VIEW } from '../sim/picture/picture.ts'

/** The interpolated camera and poses of the frame being drawn, for a game's `draw` and its views. */
export class InterpolatedFrame {
  alpha: number = 1
  readonly camera: DrawContext['camera']
  readonly pose: DrawContext['pose'] = (entity, into) => this.poseOf(entity, into ?? ({} as Pose))
  private readonly picture: Picture
  private readonly view: Float64Array = new Float64Array(VIEW)
  private readonly blended: Float64Array = new Float64Array(BLENDED_POSE)

  constructor(picture: Picture, size: Pair) {
    const { view } = this
    const [homeX, homeY] = size.map((side) => side / 2)
    this.picture = picture
    this.camera = {
      get x() {
        return view[0]
      },
      get y() {
        return view[1]
      },
      get zoom() {
        return view[2]
      },
      toWorld: (x, y): Pair => [view[0] + (x - homeX) / view[2], view[1] + (y - homeY) / view[2]],
      toScreen: (x, y): Pair => [(x - view[0]) * view[2] + homeX, (y - view[1]) * view[2] + homeY],
    }
    this.update(this)
  }

  update({ alpha }: Moment): void {
    this.alpha = alpha
    blendView(this.picture, this, this.view)
  }

  private poseOf(entity: Entity, into: Pose): Pose {
    const { picture, blended: pose } = this
    const handle = entity as SlottedEntity | undefined
    if (typeof handle?.slot !== 'number') return refuse('pose', 'its argument', 'an entity', entity)
    if (picture.ids[handle.slot] !== handle.id) {
      throw new EvenstepError(`pose: ${labelOf(entity)} was removed. Check .alive before using it.`)
    }
    blendPose(picture, handle.slot, this, pose)
    into.x = pose[0]
    into.y = pose[1]
    into.angle = pose[2]
    into.width = pose[3]
    into.height = pose[4]
    into.scaleX = pose[5]
    into.scaleY = pose[6]
    into.opacity = pose[7]
    return into
  }
}
