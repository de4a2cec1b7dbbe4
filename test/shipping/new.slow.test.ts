import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { packageRoot } from '../../main/installation.ts'
import { findProgram } from '../../main/launch/find-program.ts'
import { TEMPLATES } from '../../main/packaging/new-project.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { COMMAND, evenstep, writeFiles } from '../support/command.ts'
import { run } from './program.ts'

const scratch = scratchFolder()
afterAll(() => scratch.remove())

test("each template's own tests pass on each engine", async () => {
  const root = join(scratch.path, 'templates')
  for (const template of Object.keys(TEMPLATES))
    for (const engine of engineNames) {
      const source = (name) => readFileSync(join(packageRoot, 'templates', template, name), 'utf8')
      const game = source('game.ts').replace(`physics: '${TEMPLATES[template].physics}'`, `physics: '${engine}'`)
      expect(game).toContain(`physics: '${engine}'`)
      writeFiles(join(root, 'test', template, engine), { 'game.ts': game, 'game.test.ts': source('game.test.ts') })
    }
  const vitest = join(packageRoot, 'node_modules/vitest/vitest.mjs')
  const { out } = await run(process.execPath, [vitest, 'run', '--dir', root, '--no-isolate', '--maxWorkers=1'], {
    cwd: packageRoot,
  })
  expect(out).toContain(`${2 * Object.keys(TEMPLATES).length * engineNames.length} passed`)
})

test('new overwrites nothing', async () => {
  const folder = writeFiles(join(scratch.path, 'taken'), { 'game.ts': 'mine' })
  const { code, err } = await evenstep(['new', folder])
  expect([code, err]).toEqual([1, expect.stringContaining('already holds game.ts, and nothing is overwritten')])
  expect([readdirSync(folder), readFileSync(join(folder, 'game.ts'), 'utf8')]).toEqual([['game.ts'], 'mine'])
})

test.each([
  [['--physics', 'plank'], "Did you mean 'planck'?"],
  [['--template', 'topdown'], "Did you mean 'top-down'?"],
])('new with %j suggests the nearest name and writes nothing', async (options, message) => {
  const { code, err } = await evenstep(['new', 'misspelt', ...options], { cwd: scratch.path })
  expect([code, err, existsSync(join(scratch.path, 'misspelt'))]).toEqual([1, expect.stringContaining(message), false])
})

test.runIf(process.platform === 'linux' && findProgram('script'))(
  'in a terminal new asks what it was not told',
  async () => {
    const env = { ...process.env, TERM: 'xterm', SHELL: '/bin/sh', NODE: process.execPath, COMMAND }
    const terminal = spawn('script', ['-qec', 'stty cols 100 rows 30; "$NODE" "$COMMAND" new', '/dev/null'], {
      cwd: scratch.path,
      env,
    })
    const ended = once(terminal, 'close')
    let screen = ''
    terminal.stdout.on('data', (chunk) => {
      screen += chunk
    })
    const down = '\x1b[B'
    const talk = [
      ['Which folder?', "zoë's $game\r"],
      ['Which game', `${down}\r`],
      ['Which physics engine?', '\r'],
      ['Install its packages', 'n'],
    ]
    try {
      for (const [question, keys] of talk) {
        await expect.poll(() => screen, { timeout: 60_000 }).toContain(question)
        terminal.stdin.write(keys)
      }
      expect(await ended).toEqual([0, null])
    } finally {
      terminal.kill()
    }
    expect(screen).toContain("cd 'zoë'\\''s $game'")
    const { out } = await evenstep(['sim', '--ticks', '1'], { cwd: join(scratch.path, "zoë's $game") })
    expect(out).toMatch(/^Zoë's \$game: 1 ticks on 'kinematics'.*\n.*\nhero/)
  },
)

test.runIf(findProgram('actionlint'))("a project's release workflow passes actionlint", async () => {
  const workflow = join(packageRoot, 'templates', 'project', 'release.yml')
  expect(await run('actionlint', [workflow], { mayFail: true })).toEqual({ code: 0, out: '', err: '' })
})
