// A real package with a host module: its npm packages, Steam's native binding, mods beside the program, and the depot.
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { hostedGame } from '../hosts/hosted-game.ts'
import { startPackage } from '../shipping/packaged-game.ts'
import { evenstep, writeFiles } from '../support/command.ts'

test.runIf(process.platform === 'linux')('a depot runs its host module with none of the project there', async () => {
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  chmodSync(scratch.path, 0o755)
  const files = hostedGame([['greet'], ['listMods', '.txt'], ['steamStatus'], ['spin'], ['count']], { timeout: 5 })
  files['host.ts'] =
    `import { steam } from 'evenstep/steam'\n${files['host.ts'].replace('default {', 'default { ...steam(),')}`
  const cwd = writeFiles(join(scratch.path, 'project'), files)
  const out = join(scratch.path, 'Stéam library')
  const { code, err } = await evenstep(['package', '--target', 'steam', '--out', out], { cwd })
  expect(code, err).toBe(0)
  const depot = join(out, 'steam', 'linux')
  cpSync(join(cwd, 'mods'), join(depot, 'mods'), { recursive: true })
  rmSync(cwd, { recursive: true })

  const script = readFileSync(join(out, 'steam', 'app_build.vdf'), 'utf8').replace(/\s+/g, ' ')
  for (const part of ['"AppID" "1000"', '"1001" { "FileMapping" { "LocalPath" "linux/*"', '"windows/*"']) {
    expect(script).toContain(part)
  }
  expect(readFileSync(join(depot, 'LICENSES.txt'), 'utf8')).toMatch(/^steamworks\.js 0\.4/m)

  // With no locale set, as Steam starts games.
  const home = join(scratch.path, 'home')
  const game = await startPackage(join(depot, 'hosted'), home)
  try {
    await expect.poll(() => game.page.evaluate('globalThis.replies?.length'), { timeout: 120_000 }).toBe(5)
    const [greeting, mods, status, stuck, count] = await game.page.evaluate('replies')
    expect([greeting, mods, count]).toEqual(['hello!', ['note.txt'], 1])
    expect(stuck).toContain("'spin' did not answer within 5 s")
    expect(status).toMatchObject({ running: false, cloudFolder: join(home, '.config', 'hosted', 'saves') })
    // Steam's own library has looked for the client.
    expect(status.reason).toMatch(/steamclient|install directory|not running/i)
  } finally {
    expect(await game.quit()).toBe(0)
  }
  expect(readFileSync(join(home, '.config', 'hosted', 'notes.txt'), 'utf8')).toBe('ended;')
})
