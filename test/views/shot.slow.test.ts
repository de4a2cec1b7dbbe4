import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep } from '../support/command.ts'
import { coloursOf, writeCornerGame } from './corner-game.ts'

const scratch = scratchFolder()
afterAll(() => scratch.remove())

describe.each([
  ['Electron', {}],
  ['a browser', { ELECTRON_OVERRIDE_DIST_PATH: scratch.path }],
])('shot of a view in %s', (_where, env) => {
  async function shot(size, html) {
    const cwd = writeCornerGame(scratch.path, size, html)
    expect(await evenstep(['shot', '--out', 'shot.png'], { cwd, env })).toMatchObject({ code: 0 })
    return coloursOf(join(cwd, 'shot.png'))
  }

  test.each([[[96, 64]], [[3840, 2160]]])('has the size of the game, %j, whatever the window can be', async (size) => {
    expect(await shot(size)).toEqual({ size, topLeft: '0000ff', bottomRight: 'ff0000' })
  })

  test('does not wait for a lazy picture to come into sight, nor for one that is missing', async () => {
    const html = '<img hidden loading="lazy" src="lazy.png"><img hidden src="missing.png">'
    expect(await shot([320, 180], html)).toMatchObject({ bottomRight: 'ff0000' })
  })
})
