import { afterAll, beforeAll, expect } from 'vitest'
import { type OpenChromium, openChromium } from '../support/chromium.ts'
import type * as Page from './painter-page.ts'
import type { Moment, Stage } from './scene.ts'
import { Shot } from './shot.ts'

export const PAINTERS = ['canvas', 'webgl'] as const

/** Keeps a browser open for the tests of one file. */
export function openPainterRig() {
  let chromium: OpenChromium
  beforeAll(async () => {
    chromium = await openChromium('test/draw/painter-page.ts')
  })
  afterAll(async () => {
    await chromium.close()
    expect(chromium.errors).toEqual([])
  })

  function call<Name extends keyof typeof Page>(name: Name, ...given: Parameters<(typeof Page)[Name]>) {
    const result = chromium.page.evaluate(`entry.${name}(...${JSON.stringify(given)})`)
    return result as Promise<Awaited<ReturnType<(typeof Page)[Name]>>>
  }
  async function paint(painter: 'canvas' | 'webgl', stage: Stage, ...moments: Moment[]) {
    return (await call('paint', painter, stage, moments)).map((pixels) => new Shot(pixels))
  }
  return { call, paint }
}
