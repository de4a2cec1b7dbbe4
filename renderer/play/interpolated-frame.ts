import type { DrawContext, Pose } from '../sim/api/context.ts'
import type { Entity } from '../sim/api/entity.ts'
import { labelOf, type SlottedEntity } from '../sim/core/entities/entity-table.ts'
import { type Pair, refuse } from '../sim/errors/check.ts'
import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import { BLENDED_POSE, blendPose, blendView, LAST_TICK, type Moment } from '../sim/picture/blend.ts'
import { type Picture, VIEW, type View } from '../sim/picture/picture.ts'
import { toScreen, toWorld } from '../sim/picture/views.ts'

/** The interpolated camera and poses of the frame being drawn, for a game's `draw` and its views. */
export class InterpolatedFrame {
  readonly camera: DrawContext['camera']
  readonly pose: DrawContext['pose'] = (entity, into) => this.poseOf(entity, into ?? ({} as Pose))
  private moment: Moment = LAST_TICK
  private readonly picture: Picture
  private readonly view: Float64Array = new Float64Array(VIEW)
  private readonly blended: Float64Array = new Float64Array(BLENDED_POSE)

  constructor(picture: Picture, size: Pair) {
    const { view } = this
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
      get angle() {
        return view[3]
      },
      toWorld: (x, y): Pair => toWorld(view, picture.viewport, size, x, y),
      toScreen: (x, y): Pair => toScreen(view, picture.viewport, size, x, y),
    }
    this.update(LAST_TICK)
  }

  get alpha(): number {
    return this.moment.alpha
  }

  /** The main camera's. */
  get viewport(): View['viewport'] {
    return this.picture.viewport
  }

  update(moment: Moment): void {
    this.moment = moment
    blendView(this.picture, moment, this.view)
  }

  private poseOf(entity: Entity, into: Pose): Pose {
    const { picture, blended: pose } = this
    const handle = entity as SlottedEntity | undefined
    if (typeof handle?.slot !== 'number') return refuse('pose', 'its argument', 'an entity', entity)
    if (picture.ids[handle.slot] !== handle.id) {
      throw new EvenstepError(`pose: ${labelOf(entity)} was removed. Check .alive before using it.`)
    }
    blendPose(picture, handle.slot, this.moment, pose)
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
