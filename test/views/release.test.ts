import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { locateGame } from '../../main/games/locate-game.ts'
import { buildReleasePage } from '../../main/packaging/release-page.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'

const MARKS = {
  painters: 'webgl2',
  views: 'data-chosen',
  inlineStyle: 'unsafe-inline',
  german: 'Fortsetzen',
  french: 'Reprendre',
  japanese: '再開',
  ownSettings: 'whole steps',
  mixer: 'StereoPannerNode',
  touch: 'es-stick',
}

test.each([
  ['', ['painters']],
  [
    "painter: 'none', views: { hud: 'hud.ts' }, languages: { en: {}, 'de-AT': {} },",
    ['views', 'inlineStyle', 'german', 'ownSettings'],
  ],
])('a package of { %s } holds only what that uses', async (options, expected) => {
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  const files = { 'game.ts': `export default { ${options} setup() {} }`, 'hud.ts': 'export default () => {}' }
  const page = join(scratch.path, 'page')
  await buildReleasePage(page, locateGame(writeFiles(join(scratch.path, 'game'), files)), 'electron')
  const names = readdirSync(page, { recursive: true }).filter((name) => /\.(js|css|html)$/.test(name))
  const code = names.map((name) => readFileSync(join(page, name), 'utf8')).join('\n')
  expect(Object.keys(MARKS).filter((part) => code.includes(MARKS[part]))).toEqual(expected)
})
