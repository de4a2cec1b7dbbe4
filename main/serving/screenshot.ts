import type { TaskResult } from '../../renderer/sim/hosting/listing.ts'

/** Sends a command of the DevTools protocol to a page. */
export type SendCommand = (method: string, params?: object) => Promise<Record<string, unknown>>

/** Completes a task's result. A page cannot draw its own HTML into a picture, so for views it asks for a screenshot. */
export async function withScreenshot(json: string, attach: () => Promise<SendCommand>): Promise<string> {
  const result: TaskResult = JSON.parse(json)
  if (!('screenshot' in result)) return json
  const [width, height] = result.screenshot.map(Math.round)
  const send = await attach()
  await send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile: false })
  // A hidden page may not have had a frame yet.
  const expression = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))'
  await send('Runtime.evaluate', { expression, awaitPromise: true })
  const { data } = await send('Page.captureScreenshot', { clip: { x: 0, y: 0, width, height, scale: 1 } })
  return JSON.stringify({ pngBase64: data })
}
