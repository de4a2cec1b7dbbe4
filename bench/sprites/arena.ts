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
import { HEIGHT, type SceneOptions, SPRITE_PIXELS, WIDTH } from './scene.ts'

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
        alias: { evenstep: ownFile('renderer/index.ts') },
        conditionNames: ['production', 'import', 'default'],
      },
      plugins: [joinStyles('page.css', false)],
    },
    { dir: scratch.path },
  )
  await writeFile(join(scratch.path, 'index.html'), HTML)
  await writeFile(join(scratch.path, 'sprite.png'), spriteFile())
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

/** A soft disc whose colour changes across and down, so that a flipped or misordered one shows. */
function spriteFile(): Uint8Array {
  const image = new PNG({ width: SPRITE_PIXELS, height: SPRITE_PIXELS })
  for (let at = 0; at < SPRITE_PIXELS ** 2; at++) {
    const [x, y] = [at % SPRITE_PIXELS, Math.floor(at / SPRITE_PIXELS)].map((place) => place / (SPRITE_PIXELS - 1))
    const opacity = Math.max(0, 1 - (2 * Math.hypot(x - 0.5, y - 0.5)) ** 2)
    image.data.set([255 * x, 255 * y, 160, 255 * opacity], 4 * at)
  }
  return PNG.sync.write(image)
}
