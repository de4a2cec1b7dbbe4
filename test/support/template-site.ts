import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { buildPage, writeListing } from '../../main/bundle/build-page.ts'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from './chromium.ts'
import { writeFiles } from './command.ts'

/**
 * Serves web builds of the templates for a file's tests, each through `wrapper`, which imports './template.ts'.
 * Returns what gives a phone's empty page, and the URL of one template.
 */
export function templateSite(wrapper) {
  const scratch = scratchFolder()
  const built = join(scratch.path, 'site')
  function stage(name) {
    const files = { 'game.ts': wrapper, 'template.ts': readFileSync(`templates/${name}/game.ts`) }
    return stageGame(built, locateGame(writeFiles(join(scratch.path, name), files)), { development: false })
  }
  let server
  let browser
  beforeAll(async () => {
    // One build of our share serves them all. Each game takes the place of the last when it is staged.
    const staged = []
    for (const name of ['bounce', 'platformer', 'top-down']) staged.push(await stage(name))
    await buildPage(built, staged, { host: 'web', development: false })
    server = await servePage(built)
    browser = await launchChromium()
  })
  afterAll(async () => {
    await browser?.close()
    server?.close()
    scratch.remove()
  })
  return async (name, viewport) => {
    await writeListing(built, { games: [(await stage(name)).listed] })
    const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true })
    onTestFinished(() => page.close())
    return { page, url: `${server.url}index.html` }
  }
}
