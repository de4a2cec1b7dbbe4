import type { Page } from 'playwright-core'

/** Listens to the text that a page draws on any canvas. Returns a function that gives all of it so far. */
export async function hearText(page: Page): Promise<() => Promise<string>> {
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D
    const { fillText } = prototype
    globalThis.drawnText = new Set()
    prototype.fillText = function (...args) {
      globalThis.drawnText.add(args[0])
      fillText.apply(this, args)
    }
  })
  return () => page.evaluate(() => [...globalThis.drawnText].join('\n'))
}
