// A stand-in for a virus scanner makes renames fail, on a clock that the pauses between tries advance.
import { chmodSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openReleaseFolder } from '../../main/packaging/release-folder.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'

const disk = vi.hoisted(() => ({ nowMs: 0, held: '', untilMs: 0, code: 'EBUSY' }))
vi.mock('node:timers/promises', () => ({
  setTimeout: async (ms) => {
    disk.nowMs += ms
  },
}))
vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  const rename = async (from, to) => {
    if (from === disk.held && disk.nowMs < disk.untilMs) throw Object.assign(new Error(disk.code), { code: disk.code })
    return real.rename(from, to)
  }
  return { ...real, rename }
})

function setUp() {
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  const out = writeFiles(join(scratch.path, 'release'), { 'setup.exe': 'old' })
  const release = openReleaseFolder({}, out)
  const made = join(writeFiles(release.workshop, { 'setup.exe': 'new' }), 'setup.exe')
  return { scratch, out, release, made, place: join(out, 'setup.exe') }
}
const hold = (held, untilMs, code = 'EBUSY') => Object.assign(disk, { nowMs: 0, held, untilMs, code })

test.each(['made', 'place'])('a package is delivered when the file (%s) is held for 59 s', async (which) => {
  const { out, release, ...paths } = setUp()
  hold(paths[which], 59_000)
  expect(await release.deliver([paths.made])).toEqual([paths.place])
  expect([readdirSync(out), readFileSync(paths.place, 'utf8')]).toEqual([['setup.exe'], 'new'])
})

test.each(['made', 'place'])('neither package is lost when the file (%s) is held for good', async (which) => {
  const exitListeners = process.listenerCount('exit')
  const { release, scratch, ...paths } = setUp()
  hold(paths[which], Infinity)
  await expect(release.deliver([paths.made])).rejects.toThrow(`is kept in ${release.workshop}`)
  expect(Math.round(disk.nowMs / 10_000)).toBe(6)
  expect([readFileSync(paths.place, 'utf8'), readFileSync(paths.made, 'utf8')]).toEqual(['old', 'new'])
  // Nothing is left to clear the workshop when the process ends. The one more is the test's own folder.
  expect(process.listenerCount('exit')).toBe(exitListeners + 1)
})

test.skipIf(process.platform === 'win32')('an app from another disk keeps its links and its programs', async () => {
  const { scratch, release } = setUp()
  const app = writeFiles(join(scratch.path, 'app'), { 'Versions/A/program': '' })
  chmodSync(join(app, 'Versions/A/program'), 0o755)
  symlinkSync('A', join(app, 'Versions/Current'))
  hold(app, Infinity, 'EXDEV')
  const [place] = await release.deliver([await release.take(app, 'game')])
  expect(readlinkSync(join(place, 'Versions/Current'))).toBe('A')
  expect(statSync(join(place, 'Versions/Current/program')).mode & 0o777).toBe(0o755)
})
