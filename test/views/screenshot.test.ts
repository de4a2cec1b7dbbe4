import { afterEach, expect, test, vi } from 'vitest'
import { withScreenshot } from '../../main/serving/screenshot.ts'

const ASKED = JSON.stringify({ screenshot: [640, 360] })
const page = (capture) => async () => async (method) => (method === 'Page.captureScreenshot' ? capture() : {})

afterEach(() => vi.useRealTimers())

test('a screenshot that never comes is an error after a minute', async () => {
  vi.useFakeTimers()
  const result = withScreenshot(
    ASKED,
    page(() => new Promise(() => {})),
  )
  await vi.advanceTimersByTimeAsync(60_000)
  expect(JSON.parse(await result).error.message).toMatch(/No frame came in 60 seconds.*endless loop/)
})

test('a screenshot that is refused is an error with the reason', async () => {
  const refusing = page(() => Promise.reject(new Error('Unable to capture screenshot')))
  expect(JSON.parse(await withScreenshot(ASKED, refusing)).error.message).toContain('Unable to capture screenshot')
})

test('a screenshot that comes leaves no timer behind', async () => {
  vi.useFakeTimers()
  const drawing = page(() => ({ data: 'AAAA' }))
  expect(JSON.parse(await withScreenshot(ASKED, drawing))).toEqual({ pngBase64: 'AAAA' })
  expect(vi.getTimerCount()).toBe(0)
})
