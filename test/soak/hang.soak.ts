// Chromium takes many seconds to call a page hung, and never does while a debugger is attached.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { COMMAND, writeFiles } from '../support/command.ts'
import { openDesktop } from '../support/desktop.ts'

const GAME = `import { defineGame } from 'evenstep'
export default defineGame({
  actions: { hang: ['KeyX'] },
  setup: () => console.log('Started.'),
  tick({ input }) {
    while (input.pressed('hang'));
  },
})`

test.runIf(process.platform === 'linux')('a game that hangs is stopped, and Enter starts it again', async () => {
  const scratch = scratchFolder()
  const desktop = await openDesktop()
  const cwd = writeFiles(join(scratch.path, 'game'), { 'game.ts': GAME })
  const command = spawn(process.execPath, [COMMAND, 'play'], {
    cwd,
    env: { ...desktop.env, XDG_CONFIG_HOME: scratch.path },
  })
  let said = ''
  command.stdout.on('data', (chunk) => {
    said += chunk
  })
  const pressUntil = (key, words) =>
    expect.poll(() => desktop.xdotool('key', key).then(() => said), { timeout: 120_000, interval: 1000 }).toMatch(words)
  try {
    await pressUntil('x', /Started\..*process ended: hung/s)
    await pressUntil('Return', /hung.*Started\./s)
  } finally {
    command.kill()
    await once(command, 'exit')
    desktop.close()
    scratch.remove()
  }
})
