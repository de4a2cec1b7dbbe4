import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep } from '../support/command.ts'
import { coloursOf, writeCornerGame } from '../views/corner-game.ts'

const scratch = scratchFolder()
afterAll(scratch.remove)

// On a busy machine, a window that is hidden but not offscreen loses about one screenshot in thirty.
test.each([
  ['Electron', {}],
  ['a browser', { ELECTRON_OVERRIDE_DIST_PATH: scratch.path }],
])('120 shots of a view in %s, four at a time, all come', async (_where, env) => {
  const size = [640, 360]
  const cwd = writeCornerGame(scratch.path, size)
  async function shoot(out) {
    for (let count = 0; count < 30; count++) {
      expect(await evenstep(['shot', '--out', out], { cwd, env })).toMatchObject({ code: 0 })
      expect(coloursOf(join(cwd, out))).toEqual({ size, topLeft: '0000ff', bottomRight: 'ff0000' })
    }
  }
  await Promise.all(['a.png', 'b.png', 'c.png', 'd.png'].map(shoot))
})
