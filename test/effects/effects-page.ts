// Runs in the browser: a game with every ready shader, whose ticks a test writes, and its pixels.
import { defineGame } from 'evenstep'
import * as library from 'evenstep/effects'
import { loadArt } from '../../renderer/draw/art/art.ts'
import { createPainter } from '../../renderer/draw/create-painter.ts'
import { PictureReceiver, PictureSender } from '../../renderer/play/worker/picture-changes.ts'
import { startRecording } from '../../renderer/sim/headless/start-recording.ts'
import { type Pixels, pixelsOf } from '../draw/painter-page.ts'

const { defineEffects, defineShader, glsl, ...ready } = library
type PainterName = 'canvas' | 'webgl'

const probe = defineShader({
  uniforms: { blue: [0, 0] },
  fragment: glsl`vec4 effect(vec2 uv) { return vec4(uv, blue.x + blue.y * time, 1) * source(uv).a; }`,
})
const effects = defineEffects({ ...ready, probe })
let files: Record<string, string> = {}
/** What the next tick does. */
let act: ((context: unknown, state: object) => void) | undefined
const scene = { setup: () => ({}), tick: (context, state) => act?.({ ...context, fx: context.use(effects) }, state) }
const game = defineGame({
  size: [200, 200],
  background: '#fff',
  physics: 'planck',
  layers: { sky: { depth: -1 }, hud: { depth: 1, fixed: true } },
  cameras: { side: {} },
  assets: { room: { map: 'room.tmj' } },
  systems: [effects],
  setup() {},
  scenes: { first: scene, second: scene },
})

export function setFiles(given: Record<string, string>): void {
  files = given
}

async function open(choice: PainterName, systems: object[] = [effects]) {
  const read = async (path: string) => Uint8Array.from(atob(files[path]), (sign) => sign.charCodeAt(0))
  const recording = await startRecording(game, { read })
  const { settings, assets } = recording.simulation.core
  const painter = createPainter(choice, { ...settings, systems, art: await loadArt(assets) })
  return { recording, painter, sender: new PictureSender(), receiver: new PictureReceiver() }
}
const opened: Partial<Record<PainterName, Awaited<ReturnType<typeof open>>>> = {}

/**
 * Starts the scene afresh, runs a tick for each function, and draws the last at each alpha. The picture reaches the
 * painter as it does from a worker.
 */
export async function play(choice: PainterName, ticks: NonNullable<typeof act>[], alphas: number[]): Promise<Pixels[]> {
  opened[choice] ??= await open(choice)
  const { recording, painter, sender, receiver } = opened[choice]
  for (const tick of [({ scenes }) => scenes.go('first'), ...ticks]) {
    act = tick
    recording.step()
    receiver.apply(structuredClone(sender.changes(recording.simulation.picture, [])))
    if (ticks.length < 4) painter.paint(receiver.picture, { alpha: 1 })
  }
  return alphas.map((alpha) => {
    painter.paint(receiver.picture, { alpha })
    return pixelsOf(painter.canvas)
  })
}

export async function compileError(fragment: string, uniforms: Record<string, number> = {}): Promise<string> {
  const opening = open('webgl', [defineEffects({ wobble: { fragment, uniforms } })])
  return opening.then(
    () => 'It compiled.',
    ({ message }) => message,
  )
}
