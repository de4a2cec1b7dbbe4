import type { Art } from '../draw/art/art.ts'
import type { DrawContext } from '../sim/api/context.ts'
import type { Translate } from '../sim/api/languages.ts'
import type { States } from '../sim/game/states.ts'
import { centreOf } from '../sim/picture/views.ts'
import type { GameSettings } from '../sim/settings/settings.ts'
import type { InterpolatedFrame } from './interpolated-frame.ts'

/** Runs a game's `draw` functions, on a canvas that lies over the painter's. */
export class OwnDrawing {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas')
  private readonly context: DrawContext & { alpha: number }
  private readonly settings: GameSettings
  private readonly frame: InterpolatedFrame
  private states: States | undefined

  constructor(settings: GameSettings, frame: InterpolatedFrame, art: Art, translate: Translate) {
    const { camera, pose } = frame
    const canvas = this.canvas.getContext('2d') as CanvasRenderingContext2D
    this.settings = settings
    this.frame = frame
    this.context = {
      canvas,
      alpha: 0,
      camera,
      pose,
      inWorld(draw) {
        const { x, y, zoom, angle } = camera
        const { viewport } = frame
        canvas.save()
        if (viewport) {
          canvas.beginPath()
          canvas.rect(...viewport)
          canvas.clip()
          canvas.beginPath()
        }
        canvas.translate(centreOf(viewport, settings.size, 0), centreOf(viewport, settings.size, 1))
        canvas.rotate(-angle)
        canvas.transform(zoom, 0, 0, zoom, -x * zoom, -y * zoom)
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
  draw(states: States): void {
    const { state, current, sceneState } = states
    this.states = states
    const { context, settings } = this
    const scene = current === undefined ? undefined : settings.scenes.get(current)
    context.alpha = this.frame.alpha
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
}
