// Runs in the browser: paints scenes, and hands back their pixels.
import { type Art, loadArt } from '../../renderer/draw/art/art.ts'
import { decodeImage } from '../../renderer/draw/art/decode-image.ts'
import type { Painter } from '../../renderer/draw/contract/painter.ts'
import { createPainter } from '../../renderer/draw/create-painter.ts'
import { FallbackPainter } from '../../renderer/draw/fallback-painter.ts'
import type { WebglPainter } from '../../renderer/draw/webgl/webgl-painter.ts'
import { loadAssets } from '../../renderer/sim/game/load-assets.ts'
import { parseColour } from '../../renderer/sim/picture/colour.ts'
import { type Moment, pictureWriter, type Stage } from './scene.ts'

export interface Pixels {
  width: number
  height: number
  /** Red, green, blue and alpha, in base 64. */
  data: string
}

export function pixelsOf(canvas: HTMLCanvasElement): Pixels {
  const { width, height } = canvas
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('No Canvas2D.')
  context.drawImage(canvas, 0, 0)
  const { data } = context.getImageData(0, 0, width, height)
  let text = ''
  for (let at = 0; at < data.length; at += 8192) text += String.fromCharCode(...data.subarray(at, at + 8192))
  return { width, height, data: btoa(text) }
}

async function artFor({ assets = {}, files = {} }: Stage): Promise<Art> {
  return loadArt(await loadAssets(assets, async (path) => Uint8Array.from(atob(files[path]), (c) => c.charCodeAt(0))))
}

/** Takes an image file in base 64. */
export async function decodedSize(file: string): Promise<number[]> {
  const { width, height } = await decodeImage(
    Uint8Array.from(atob(file), (c) => c.charCodeAt(0)),
    undefined,
  )
  return [width, height]
}

async function setUp(choice: 'auto' | 'webgl' | 'canvas', stage: Stage) {
  const { size, density = 1, pixelArt = false } = stage
  const art = await artFor(stage)
  const background = parseColour('stage', 'background', stage.background ?? '#000')
  const options = { size, background, pixelArt, mipmaps: stage.mipmaps, art }
  const painter = createPainter(choice, options)
  painter.resize(Math.round(size[0] * density), Math.round(size[1] * density))
  const dispose = () => {
    painter.dispose()
    art.dispose()
  }
  return { painter, options, write: pictureWriter(stage, art.assets), dispose }
}
type Rig = Awaited<ReturnType<typeof setUp>>

async function withPainter<Result>(
  choice: 'auto' | 'webgl' | 'canvas',
  stage: Stage,
  use: (painter: Painter, write: Rig['write'], options: Rig['options']) => Promise<Result> | Result,
): Promise<Result> {
  const { painter, options, write, dispose } = await setUp(choice, stage)
  try {
    return await use(painter, write, options)
  } finally {
    dispose()
  }
}

function framesOf(painter: Painter, write: Rig['write'], moments: Moment[]): Pixels[] {
  return moments.flatMap((moment) => {
    const picture = write(moment)
    return (moment.alphas ?? [1]).map((alpha) => {
      painter.paint(picture, { alpha })
      return pixelsOf(painter.canvas)
    })
  })
}

/** Shaders take half a second to compile in software, so a stage keeps its painter. A page may have 16 contexts. */
const rigs = new Map<string, Rig>()

/** Every frame of every moment. */
export async function paint(choice: 'webgl' | 'canvas', stage: Stage, moments: Moment[]): Promise<Pixels[]> {
  const key = JSON.stringify([choice, stage])
  const rig = rigs.get(key) ?? (await setUp(choice, stage))
  rigs.set(key, rig)
  return framesOf(rig.painter, rig.write, moments)
}

/** The same, by a painter that has drawn nothing before. */
export function paintAfresh(choice: 'webgl' | 'canvas', stage: Stage, moments: Moment[]): Promise<Pixels[]> {
  return withPainter(choice, stage, (painter, write) => framesOf(painter, write, moments))
}

export function autoChoice(stage: Stage): Promise<string> {
  return withPainter('auto', stage, (painter) => painter.kind)
}

/** Paints `before`, loses the context, paints `during`, and returns what shows once the context is back. */
export function paintThroughLoss(stage: Stage, before: Moment, during: Moment): Promise<Pixels> {
  return withPainter('webgl', stage, async (painter, write) => {
    const { canvas } = painter
    const loser = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')
    painter.paint(write(before), { alpha: 1 })
    loser?.loseContext()
    painter.paint(write(during), { alpha: 1 })
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)))
    painter.paint(write(during), { alpha: 1 })
    loser?.restoreContext()
    return new Promise((resolve) => canvas.addEventListener('webglcontextrestored', () => resolve(pixelsOf(canvas))))
  })
}

/** Paints on WebGL as 'auto' does with hardware, loses the context for good, and returns what takes its place. */
export function paintAfterLastLoss(stage: Stage, moment: Moment) {
  return withPainter('webgl', stage, async (webgl, write, options) => {
    const painter = new FallbackPainter(webgl as WebglPainter, options)
    const holder = document.createElement('div')
    holder.append(painter.canvas)
    painter.canvas.className = 'picture'
    painter.paint(write(moment), { alpha: 1 })
    painter.canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext()
    await new Promise((resolve) => new MutationObserver(resolve).observe(holder, { childList: true }))
    return { kind: painter.kind, html: holder.innerHTML, pixels: pixelsOf(painter.canvas) }
  })
}

/** The WebGL calls, by name, of a frame that brings the moment's tick and of one that brings none. */
export function callsFor(stage: Stage, moment: Moment): Promise<Record<'tick' | 'frame', Record<string, number>>> {
  return withPainter('webgl', stage, (painter, write) => {
    const gl = painter.canvas.getContext('webgl2') as unknown as Record<string, unknown>
    const picture = write(moment)
    painter.paint(picture, { alpha: 0 })
    let calls: Record<string, number> = {}
    for (const name in gl) {
      const method = gl[name]
      if (typeof method !== 'function') continue
      gl[name] = (...given: unknown[]) => {
        calls[name] = (calls[name] ?? 0) + 1
        return method.apply(gl, given)
      }
    }
    picture.revision++
    painter.paint(picture, { alpha: 0.25 })
    const tick = calls
    calls = {}
    painter.paint(picture, { alpha: 0.5 })
    return { tick, frame: { ...calls } }
  })
}
