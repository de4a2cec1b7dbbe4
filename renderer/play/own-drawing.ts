import type { Art } from '../draw/art/art.ts'
import type { DrawContext, Pose } from '../sim/api/context.ts'
import type { Entity } from '../sim/api/entity.ts'
import type { Translate } from '../sim/api/languages.ts'
import { labelOf, type SlottedEntity } from '../sim/core/entities/entity-table.ts'
import { type Pair, refuse } from '../sim/errors/check.ts'
import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import type { States } from '../sim/game/states.ts'
import { BLENDED_POSE, blendPose, blendView, type Moment } from '../sim/picture/blend.ts'
import { type Picture, VIEW } from '../sim/picture/picture.ts'
import type { GameSettings } from '../sim/settings/settings.ts'

/** Runs a game's `draw` functions, on a canvas that lies over the painter's. */
export class OwnDrawing {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas')
  private readonly context: DrawContext & { alpha: number }
  private readonly settings: GameSettings
  private readonly picture: Picture
  private readonly view: Float64Array = new Float64Array(VIEW)
  private readonly pose: Float64Array = new Float64Array(BLENDED_POSE)
  private states: States | undefined

  constructor(settings: GameSettings, picture: Picture, art: Art, translate: Translate) {
    const { view } = this
    const [homeX, homeY] = settings.size.map((side) => side / 2)
    const canvas = this.canvas.getContext('2d') as CanvasRenderingContext2D
    this.settings = settings
    this.picture = picture
    this.context = {
      canvas,
      alpha: 0,
      camera: {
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
      },
      pose: (entity, into) => this.poseOf(entity, into ?? ({} as Pose)),
      inWorld(draw) {
        canvas.save()
        canvas.transform(view[2], 0, 0, view[2], homeX - view[0] * view[2], homeY - view[1] * view[2])
        draw()
        canvas.restore()
      },
      translate,
      use: (system) => this.states?.use(system) as never,
      image: (name) => art.image(name),
    }
  }

  static isNeeded({ behaviour, scenes }: GameSettings): boolean {
    return [behaviour, ...scenes.values()].some(({ draw }) => draw)
  }

  /** The scene draws first, and the game over it. */
  draw(states: States, { alpha }: Moment): void {
    const { state, current, sceneState } = states
    this.states = states
    const { context, settings } = this
    const scene = current === undefined ? undefined : settings.scenes.get(current)
    context.alpha = alpha
    blendView(this.picture, context, this.view)
    context.canvas.reset()
    context.canvas.scale(this.canvas.width / settings.size[0], this.canvas.height / settings.size[1])
    context.canvas.imageSmoothingEnabled = !settings.pixelArt
    context.canvas.font = '16px sans-serif'
    context.canvas.fillStyle = '#fff'
    context.canvas.strokeStyle = '#fff'
    if (scene?.draw) {
      context.canvas.save()
      scene.draw(context, sceneState, state)
      context.canvas.restore()
    }
    settings.behaviour.draw?.(context, state, undefined)
  }

  private poseOf(entity: Entity, into: Pose): Pose {
    const { picture, pose } = this
    const handle = entity as SlottedEntity | undefined
    if (typeof handle?.slot !== 'number') return refuse('pose', 'its argument', 'an entity', entity)
    if (picture.ids[handle.slot] !== handle.id) {
      throw new EvenstepError(`pose: ${labelOf(entity)} was removed. Check .alive before using it.`)
    }
    blendPose(picture, handle.slot, this.context, pose)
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
