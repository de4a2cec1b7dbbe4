import { join } from 'node:path'
import { PNG } from 'pngjs'
import { expect, onTestFinished, test } from 'vitest'
import { ANY_WEBGL_ARGUMENTS } from '../../main/launch/run-task.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'
import { openCommandWindow } from '../support/command-window.ts'
import { openTestDisplay } from '../support/desktop.ts'

const GAME = `import { defineGame } from 'evenstep'
import { defineEffects } from 'evenstep/effects'
import { paint } from './paint.ts'
const effects = defineEffects({ paint })
export default defineGame({
  size: [200, 200],
  painter: 'webgl',
  worker: true,
  systems: [effects],
  actions: { brighten: ['Space'] },
  setup: ({ use }) => use(effects).setShader('picture', 'paint', { level: 0.4 }),
  tick({ use, input }) {
    if (input.pressed('brighten')) use(effects).setShader('picture', 'paint', { level: 1 })
  },
})`
const shaderOf = (colour: string) => `import { defineShader, glsl } from 'evenstep/effects'

export const paint = defineShader({
  uniforms: { level: 0 },
  fragment: glsl\`
    vec4 effect(vec2 uv) {
      return ${colour};
    }\`,
})`
const POLL = { timeout: 60_000 }

test("a saved shader shows with the game's uniforms, and a mistake in it names its file and line", async () => {
  const scratch = scratchFolder()
  const folder = writeFiles(join(scratch.path, 'game'), {
    'game.ts': GAME,
    'paint.ts': shaderOf('vec4(level, 0, 0, 1)'),
  })
  const display = await openTestDisplay()
  const dev = await openCommandWindow(['dev'], {
    cwd: folder,
    data: join(scratch.path, 'data'),
    env: display.env,
    more: ANY_WEBGL_ARGUMENTS,
  })
  onTestFinished(async () => {
    await dev.close()
    display.close()
    scratch.remove()
  })
  const centre = async () => {
    const { width, height, data } = PNG.sync.read(await dev.page.screenshot())
    const at = 4 * ((height >> 1) * width + (width >> 1))
    return [...data.subarray(at, at + 3)]
  }
  await expect.poll(centre, POLL).toEqual([102, 0, 0])
  await dev.page.keyboard.press('Space')
  await expect.poll(centre, POLL).toEqual([255, 0, 0])
  writeFiles(folder, { 'paint.ts': shaderOf('vec4(0, levle, 0, 1)') })
  const error = await dev.page.locator('.es-error').innerText(POLL)
  expect(error).toMatch(/shader 'paint', paint\.ts:7: 'levle' : undeclared identifier\s+return vec4\(0, levle, 0, 1\);/)
  writeFiles(folder, { 'paint.ts': shaderOf('vec4(0, level, 0, 1)') })
  await expect.poll(centre, POLL).toEqual([0, 255, 0])
})
