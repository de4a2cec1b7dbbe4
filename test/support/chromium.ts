import { cp, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { type Browser, chromium, type LaunchOptions, type Page } from 'playwright-core'
import { joinStyles } from '../../main/bundle/build-runtime.ts'
import { runBundler } from '../../main/bundle/run-bundler.ts'
import { ownFile } from '../../main/installation.ts'
import { findBrowser } from '../../main/launch/browser.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'

const HTML =
  '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><link rel="stylesheet" href="page.css">'
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']

export interface ChromiumOptions {
  readonly viewport?: { readonly width: number; readonly height: number }
  readonly deviceScaleFactor?: number
  /** Folders to serve too, by their URL from the page. */
  readonly folders?: Readonly<Record<string, string>>
  /** Further entries, such as a worker's, served as `<name>.js`. */
  readonly entries?: Readonly<Record<string, string>>
}

export interface OpenChromium {
  readonly browser: Browser
  /** Has `entry`: the exports of the entry file. */
  readonly page: Page
  readonly url: string
  /** What the page has thrown, or logged as an error. */
  readonly errors: string[]
  close(): Promise<void>
}

/** Headless Chromium, with WebGL2 in software. */
export function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('The tests need Chromium. Install it, or name it in EVENSTEP_BROWSER.')
  return chromium.launch({ executablePath, args: SOFTWARE_WEBGL, ...options })
}

/** Bundles a TypeScript file and runs it in an empty page, under the policy that games run under. */
export async function openChromium(entryFile: string, options: ChromiumOptions = {}): Promise<OpenChromium> {
  const { viewport = { width: 800, height: 600 }, deviceScaleFactor, folders = {}, entries } = options
  const scratch = scratchFolder()
  await runBundler(
    'write',
    {
      input: { ...entries, entry: resolve(entryFile) },
      platform: 'browser',
      tsconfig: false,
      resolve: {
        alias: { 'evenstep/effects': ownFile('renderer/effects/index.ts'), evenstep: ownFile('renderer/index.ts') },
      },
      plugins: [joinStyles('page.css', false)],
    },
    { dir: scratch.path },
  )
  await writeFile(join(scratch.path, 'index.html'), HTML)
  for (const [url, folder] of Object.entries(folders)) await cp(folder, join(scratch.path, url), { recursive: true })
  const server = await servePage(scratch.path)
  const browser = await launchChromium()
  const close = async (): Promise<void> => {
    await browser.close()
    server.close()
    scratch.remove()
  }
  try {
    const page = await browser.newPage({ viewport, deviceScaleFactor })
    const errors: string[] = []
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.goto(server.url)
    await page.evaluate(`import('${server.url}entry.js').then((entry) => { globalThis.entry = entry })`)
    return { browser, page, url: server.url, errors, close }
  } catch (error) {
    await close()
    throw error
  }
}
