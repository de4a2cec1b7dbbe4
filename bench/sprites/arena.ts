import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PNG } from 'pngjs'
import { joinStyles } from '../../main/bundle/build-runtime.ts'
import { runBundler } from '../../main/bundle/run-bundler.ts'
import { ownFile } from '../../main/installation.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from '../../test/support/chromium.ts'
import type * as Page from './page.ts'
import { FRAMES, HEIGHT, LIGHT_RADIUS, type SceneOptions, SPRITE_PIXELS, WIDTH } from './scene.ts'

const HTML =
  '<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="page.css"><body style="margin:0">'

/** A contender in a page and a process of its own. */
export interface Entrant {
  readonly name: Page.ContenderName
  call<Name extends keyof typeof Page>(
    name: Name,
    ...given: Parameters<(typeof Page)[Name]>
  ): Promise<Awaited<ReturnType<(typeof Page)[Name]>>>
  /** The CPU time that the page's main thread has used so far. */
  threadMs(): Promise<number>
  close(): Promise<void>
}

export type Enter = (name: Page.ContenderName, options: SceneOptions) => Promise<Entrant>

/** Builds every contender for production, and keeps Chromium open while `use` runs. */
export async function withArena<Result>(use: (enter: Enter) => Promise<Result>): Promise<Result> {
  const scratch = scratchFolder()
  await runBundler(
    'write',
    {
      input: fileURLToPath(new URL('page.ts', import.meta.url)),
      platform: 'browser',
      tsconfig: false,
      resolve: {
        alias: { 'evenstep/effects': ownFile('renderer/effects/index.ts'), evenstep: ownFile('renderer/index.ts') },
        conditionNames: ['production', 'import', 'default'],
      },
      plugins: [joinStyles('page.css', false)],
    },
    { dir: scratch.path },
  )
  await writeFile(join(scratch.path, 'index.html'), HTML)
  await writeFile(join(scratch.path, 'sprite.png'), spriteFile(1))
  await writeFile(join(scratch.path, 'sheet.png'), spriteFile(FRAMES))
  await writeFile(join(scratch.path, 'light.png'), lightFile())
  const server = await servePage(scratch.path)
  const browser = await launchChromium()

  const enter: Enter = async (name, options) => {
    // PixiJS generates its fastest code at run time, which the policy of our pages forbids.
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, bypassCSP: true })
    page.on('pageerror', (error) => console.error(`${name}: ${error.stack}`))
    await page.goto(server.url)
    await page.evaluate(`import('${server.url}page.js').then((entry) => { globalThis.entry = entry })`)
    const session = await page.context().newCDPSession(page)
    await session.send('Performance.enable')
    const entrant: Entrant = {
      name,
      call: (name, ...given) => page.evaluate(`entry.${name}(...${JSON.stringify(given)})`),
      async threadMs() {
        const { metrics } = await session.send('Performance.getMetrics')
        return 1000 * Number(metrics.find((metric) => metric.name === 'ThreadTime')?.value)
      },
      close: () => page.close(),
    }
    await entrant.call('start', name, options)
    return entrant
  }
  try {
    return await use(enter)
  } finally {
    await browser.close()
    server.close()
    scratch.remove()
  }
}

/** Soft discs whose colour changes across, down and from frame to frame, so that a flipped or misordered one shows. */
function spriteFile(frames: number): Uint8Array {
  return imageFile(frames * SPRITE_PIXELS, SPRITE_PIXELS, (column, row) => {
    const [x, y] = [column % SPRITE_PIXELS, row].map((place) => place / (SPRITE_PIXELS - 1))
    const opacity = Math.max(0, 1 - (2 * Math.hypot(x - 0.5, y - 0.5)) ** 2)
    return [255 * x, 255 * y, 160 - 50 * Math.floor(column / SPRITE_PIXELS), 255 * opacity]
  })
}

/** A white light that falls off as Evenstep's do. */
function lightFile(): Uint8Array {
  return imageFile(2 * LIGHT_RADIUS, 2 * LIGHT_RADIUS, (x, y) => {
    const out = Math.hypot(x + 0.5 - LIGHT_RADIUS, y + 0.5 - LIGHT_RADIUS) / LIGHT_RADIUS
    return [255, 255, 255, Math.round(255 * Math.max(0, 1 - out * out) ** 2)]
  })
}

function imageFile(width: number, height: number, colourAt: (x: number, y: number) => number[]): Uint8Array {
  const image = new PNG({ width, height })
  for (let at = 0; at < width * height; at++) image.data.set(colourAt(at % width, Math.floor(at / width)), 4 * at)
  return PNG.sync.write(image)
}
