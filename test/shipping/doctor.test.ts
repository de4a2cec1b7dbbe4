import { afterAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep } from '../support/command.ts'

const empty = scratchFolder()
afterAll(() => empty.remove())

test('doctor finds all that the tests themselves run on', async () => {
  const { out } = await evenstep(['doctor'])
  for (const what of ['Node', 'Electron', 'Saves', 'Browser', 'Deno']) expect(out).toMatch(new RegExp(`ok +${what}`))
})

test.runIf(process.platform === 'linux')(
  'doctor fails on a bare machine, and gives the line that mends each lack',
  async () => {
    const env = {
      PATH: empty.path,
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
      EVENSTEP_BROWSER: '',
      ELECTRON_OVERRIDE_DIST_PATH: empty.path,
    }
    const { code, out, err } = await evenstep(['doctor'], { env })
    expect([code, err]).toEqual([1, 'To mend: Electron, Display.\n'])
    expect(out).toMatch(/MISSING +Electron.*\n +Unset ELECTRON_OVERRIDE_DIST_PATH/)
    expect(out).toMatch(/MISSING +Display.*\n +sudo apt-get update && sudo apt-get install -y xvfb\n/)
    expect(out).toMatch(/absent +Browser.*\n.*install -y chromium\n/)
  },
)
