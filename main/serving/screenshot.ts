import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import type { TaskResult } from '../../renderer/sim/hosting/listing.ts'

/** Chromium never answers for a page that draws no frames. */
const WAIT_SECONDS = 60

/** Sends a command of the DevTools protocol to a page. */
export type SendCommand = (method: string, params?: object) => Promise<Record<string, unknown>>

/**
 * Completes a task's result. A page cannot draw its own HTML into a picture, so for views it asks for a screenshot.
 * If that fails, the result is the error.
 */
export async function withScreenshot(json: string, attach: () => Promise<SendCommand>): Promise<string> {
  const result: TaskResult = JSON.parse(json)
  if (!('screenshot' in result)) return json
  let timer: ReturnType<typeof setTimeout> | undefined
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`No frame came in ${WAIT_SECONDS} seconds`)), WAIT_SECONDS * 1000)
  })
  try {
    return JSON.stringify({ pngBase64: await Promise.race([capture(result.screenshot, attach), late]) })
  } catch (error) {
    const message = `The screenshot of the views failed (${messageOf(error)}). Look for an endless loop in a view, or try a smaller 'size'.`
    return JSON.stringify({ error: { name: 'Error', message, stack: '' } } satisfies TaskResult)
  } finally {
    clearTimeout(timer)
  }
}

async function capture(size: readonly number[], attach: () => Promise<SendCommand>): Promise<unknown> {
  const [width, height] = size.map(Math.round)
  const send = await attach()
  await send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile: false })
  // The page lays itself out for the new size in its next frame.
  const expression = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))'
  await send('Runtime.evaluate', { expression, awaitPromise: true })
  const { data } = await send('Page.captureScreenshot', { clip: { x: 0, y: 0, width, height, scale: 1 } })
  return data
}
