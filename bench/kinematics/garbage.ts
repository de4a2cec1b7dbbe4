// What a steady game allocates in the page, by V8's sampling heap profiler. `GARBAGE=1` lists the functions.
import { fileURLToPath } from 'node:url'
import { openChromium } from '../../test/support/chromium.ts'
import type { Row } from '../benchmark.ts'

/** Long enough for V8 to have compiled all that runs once a tick. Until then it boxes fractions. */
const WARM_UP_FRAMES = 144 * 600
const FRAMES = 144 * 60
/** The least that V8 can allocate for a fraction. Less than that in each frame is not made frame by frame. */
const BOXED_NUMBER_BYTES = 12

interface ProfileNode {
  readonly callFrame: { readonly functionName: string }
  readonly selfSize: number
  readonly children: readonly ProfileNode[]
}

function allocations({ callFrame, selfSize, children }: ProfileNode, callers: string = ''): [string, number][] {
  const path = `${callers}/${callFrame.functionName}`
  return [[path, selfSize], ...children.flatMap((child) => allocations(child, path))]
}

export async function garbage(): Promise<Row[]> {
  const { page, close } = await openChromium(fileURLToPath(new URL('in-page.ts', import.meta.url)))
  await page.evaluate('entry.startSteadyGame().then((ready) => { globalThis.ready = ready })')
  for (let tenth = 0; tenth < 10; tenth++) await page.evaluate(`ready(${WARM_UP_FRAMES / 10})()`)
  await page.evaluate(`void (globalThis.display = ready(${FRAMES}))`)
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 128,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  const ticks = await page.evaluate<number>('display()')
  const { profile } = await session.send('HeapProfiler.stopSampling')
  await close()
  const made = allocations(profile.head).filter(([path, bytes]) => bytes > 0 && path.includes('/display'))
  if (process.env.GARBAGE)
    for (const [path, bytes] of made.toSorted((a, b) => b[1] - a[1]).slice(0, 30))
      console.error((bytes / FRAMES).toFixed(1), path)
  const bytesAFrame = made.reduce((sum, [, bytes]) => sum + bytes, 0) / FRAMES
  return [
    {
      work: 'Garbage in a frame of a steady `kinematics` game',
      beside: 'one boxed number',
      target: 1,
      ratios: [bytesAFrame / BOXED_NUMBER_BYTES],
      detail: `${bytesAFrame.toFixed(1)} bytes a frame, over ${FRAMES} frames and ${ticks} ticks`,
    },
  ]
}
