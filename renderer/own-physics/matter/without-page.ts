// A game's code runs in Node and in a worker too, and never by the wall clock. These stand in for the few calls of
// matter-js that need a page or a clock, only while the game's code runs.
import Matter from 'matter-js'
import type { Time } from '../../sim/api/timing.ts'

const { Common, Mouse, Render, Runner } = Matter

function nothing(): null {
  return null
}

/** A canvas that draws nothing and hears nothing. */
export function blankCanvas(): HTMLCanvasElement {
  const methods = ['getContext', 'getAttribute', 'setAttribute', 'addEventListener', 'removeEventListener']
  return {
    style: {},
    ...Object.fromEntries(methods.map((method) => [method, nothing])),
  } as unknown as HTMLCanvasElement
}

/** Makes `Common.now` the game's time in milliseconds. */
export function withGameClock<Result>(time: Time, run: () => Result): Result {
  const { now } = Common
  Common.now = () => 1000 * time.seconds
  try {
    return run()
  } finally {
    Common.now = now
  }
}

/** Runs code that was written to draw with `Render` and to be driven by a `Runner`. Also returns that runner. */
export function withoutPage<Made>(
  mouse: Matter.Mouse,
  time: Time,
  build: () => Made,
): { made: Made; runner: Matter.Runner | undefined } {
  const real = { createRender: Render.create, runRender: Render.run, runRunner: Runner.run, createMouse: Mouse.create }
  const hasDocument = 'document' in globalThis
  let runner: Matter.Runner | undefined
  Render.create = (given) => {
    const options = { ...given?.options, pixelRatio: 1 }
    return real.createRender({ ...given, options, element: undefined, canvas: blankCanvas() })
  }
  Render.run = nothing
  Runner.run = ((given: Matter.Runner, engine?: Matter.Engine) => {
    // With one argument, that is the engine.
    runner = engine ? given : Runner.create()
    return runner
  }) as typeof Runner.run
  Mouse.create = () => mouse
  if (!hasDocument)
    Object.assign(globalThis, { document: { body: null, getElementById: nothing, querySelector: nothing } })
  try {
    const made = withGameClock(time, build)
    return { made, runner }
  } finally {
    Render.create = real.createRender
    Render.run = real.runRender
    Runner.run = real.runRunner
    Mouse.create = real.createMouse
    if (!hasDocument) Reflect.deleteProperty(globalThis, 'document')
  }
}
