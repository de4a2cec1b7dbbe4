// Runs in the browser: one contender on a model display.
import { ModelDisplay } from './model-display.ts'
import {
  AMBIENT,
  type Contender,
  HEIGHT,
  LIGHT_RADIUS,
  Scene,
  type SceneOptions,
  SPRITE_PIXELS,
  type Start,
  WIDTH,
} from './scene.ts'

const CONTENDERS = {
  Evenstep: async () => (await import('./contenders/evenstep.ts')).playing,
  'Evenstep between ticks': async () => (await import('./contenders/evenstep.ts')).betweenTicks,
  PixiJS: async () => (await import('./contenders/pixi.ts')).sprites,
  ParticleContainer: async () => (await import('./contenders/pixi.ts')).particles,
  Phaser: async () => (await import('./contenders/phaser.ts')).images,
  'Phaser unsmoothed': async () => (await import('./contenders/phaser.ts')).unsmoothed,
  Blitter: async () => (await import('./contenders/phaser.ts')).blitter,
  Excalibur: async () => (await import('./contenders/excalibur.ts')).actors,
  LittleJS: async () => (await import('./contenders/littlejs.ts')).objects,
  melonJS: async () => (await import('./contenders/melon.ts')).sprites,
} satisfies Record<string, () => Promise<Start>>
export type ContenderName = keyof typeof CONTENDERS

const display = new ModelDisplay()
let contender: Contender
let sceneOptions: SceneOptions

export async function start(name: ContenderName, options: SceneOptions): Promise<void> {
  sceneOptions = options
  // Some engines need frames to finish starting.
  const pump = setInterval(() => display.show(display.nowMs + 1000 / 60), 16)
  contender = await (await CONTENDERS[name]())(new Scene(options))
  clearInterval(pump)
  // With no GPU, showing a canvas copies its pixels through the main thread.
  for (const canvas of document.querySelectorAll('canvas')) canvas.style.visibility = 'hidden'
}

/** Shows `frames` frames, `times` times over, and lets the GPU's process catch up after each time. */
export function play(hz: number, frames: number, times: number): { ticks: number; drawCalls: number } {
  const [ticks, drawCalls] = [contender.shownTicks(), display.drawCalls]
  for (let time = 0; time < times; time++) {
    for (let frame = 0; frame < frames; frame++) display.show(display.nowMs + 1000 / hz)
    display.drain()
  }
  return { ticks: contender.shownTicks() - ticks, drawCalls: display.drawCalls - drawCalls }
}

/** Where the first sprite is drawn for each timestamp. They are moved in time, to follow the last frame. */
export function follow(stampsMs: number[]): number[] {
  display.paints = false
  const shiftMs = Math.round(display.nowMs + 16 - stampsMs[0])
  return stampsMs.map((stampMs) => {
    display.show(stampMs + shiftMs)
    return contender.firstX()
  })
}

/**
 * Draws a frame in full, and the same moment with a plain 2D canvas. Returns how far the two differ, as a share of how
 * far the plain one differs from itself without every tenth sprite.
 */
export async function mismatch(hz: number): Promise<number> {
  const { sorted, lights = 0 } = sceneOptions
  const load = async (file: string): Promise<ImageBitmap> => createImageBitmap(await (await fetch(file)).blob())
  const [image, glow] = await Promise.all([load(sorted ? 'sheet.png' : 'sprite.png'), load('light.png')])
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true })
  const pixelsOf = (draw: (context: OffscreenCanvasRenderingContext2D) => void): Uint8ClampedArray => {
    if (!context) throw new Error('This browser has no Canvas2D.')
    context.reset()
    context.fillRect(0, 0, WIDTH, HEIGHT)
    draw(context)
    return context.getImageData(0, 0, WIDTH, HEIGHT).data
  }
  display.rasterises = true
  display.show(display.nowMs + 1000 / hz)
  display.rasterises = false
  const drawn = pixelsOf((context) => {
    if (contender.upsideDown) context.setTransform(1, 0, 0, -1, 0, HEIGHT)
    if (display.gl) context.drawImage(display.gl.canvas, 0, 0)
    context.resetTransform()
  })

  const scene = new Scene(sceneOptions)
  const order = scene.skipTo(contender.shownTicks())
  const { places } = scene
  const lightMap = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d') as OffscreenCanvasRenderingContext2D
  lightMap.fillStyle = lights > 0 ? AMBIENT : '#fff'
  lightMap.fillRect(0, 0, WIDTH, HEIGHT)
  lightMap.globalCompositeOperation = 'screen'
  for (let at = 0; at < 2 * lights; at += 2)
    lightMap.drawImage(glow, places[at] - LIGHT_RADIUS, places[at + 1] - LIGHT_RADIUS)
  const side = SPRITE_PIXELS
  const [whole, thinned] = [order, order.filter((index) => index % 10 !== 0)].map((shown) =>
    pixelsOf((context) => {
      for (const index of shown) {
        const [x, y] = [places[2 * index] - side / 2, places[2 * index + 1] - side / 2]
        context.drawImage(image, sorted ? side * scene.frameOf(index) : 0, 0, side, side, x, y, side, side)
      }
      context.globalCompositeOperation = 'multiply'
      context.drawImage(lightMap.canvas, 0, 0)
    }),
  )
  const distance = (other: Uint8ClampedArray): number =>
    whole.reduce((sum, byte, at) => sum + (byte - other[at]) ** 2, 0)
  return distance(drawn) / distance(thinned)
}
