import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { runBundler } from '../../main/bundle/run-bundler.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { openDataFolder } from '../../main/services/data-folder.ts'
import { Dispatcher } from '../../main/services/dispatcher.ts'
import { FileStorage } from '../../main/storage/file-storage.ts'
import { folderNameOf } from '../../main/storage/folder-name.ts'
import { keepReplay } from '../../main/storage/kept-replays.ts'
import { openLog } from '../../main/storage/log-file.ts'
import { hostMessages } from './host-messages.ts'

const NOBODY = 65534
const scratch = scratchFolder()
const saver = join(scratch.path, 'keep-saving.cjs')

beforeAll(async () => {
  chmodSync(scratch.path, 0o755)
  await runBundler('write', { input: 'test/hosts/keep-saving.ts', platform: 'node' }, { file: saver, format: 'cjs' })
})
afterAll(scratch.remove)

let folders = 0
async function storageWith(...texts) {
  const folder = join(scratch.path, `data é #${folders++}`)
  const storage = new FileStorage(folder)
  for (const text of texts) await storage.write('saves', 'game', text)
  const stem = join(folder, 'saves', 'slot-game')
  return { folder, storage, newest: `${stem}.save`, previous: `${stem}.previous`, unfinished: `${stem}.unfinished` }
}

test('any text comes back as it was saved, after a restart too', async () => {
  const { folder, storage } = await storageWith()
  for (const text of ['', '\uFEFFstarts with a mark', 'two\r\nlines\n', 'é 🎮 \0']) {
    await storage.write('saves', 'game', text)
    expect(await new FileStorage(folder).read('saves', 'game')).toBe(text)
  }
  expect(await storage.read('settings', 'game')).toBeUndefined()
})

test('requests that do not wait for each other are done in the order asked', async () => {
  const { storage } = await storageWith()
  storage.write('saves', 'a', 'x'.repeat(1_000_000))
  storage.write('saves', 'a', 'short')
  storage.write('saves', 'b', 'gone')
  storage.write('saves', 'b', 'gone again')
  storage.remove('saves', 'b')
  const answers = [storage.read('saves', 'a'), storage.read('saves', 'b'), storage.list('saves')]
  expect(await Promise.all(answers)).toEqual(['short', undefined, ['a']])
})

test('the last good copy is used wherever the newest is cut short or has a wrong byte', async () => {
  const { storage, newest } = await storageWith('old', 'new')
  const whole = readFileSync(newest)
  for (let at = 0; at < whole.length; at++) {
    for (const damaged of [whole.subarray(0, at), whole.map((byte, index) => (index === at ? byte ^ 1 : byte))]) {
      writeFileSync(newest, damaged)
      expect(await storage.read('saves', 'game')).toBe('old')
    }
  }
})

test('saving over a damaged copy keeps the last good one', async () => {
  const { storage, newest } = await storageWith('good', 'soon damaged')
  writeFileSync(newest, 'junk')
  await storage.write('saves', 'game', 'newest')
  writeFileSync(newest, 'junk')
  expect(await storage.read('saves', 'game')).toBe('good')
})

test('a slot with no whole copy is an error, and not an empty slot', async () => {
  const { storage, newest, previous } = await storageWith('a', 'b')
  for (const file of [newest, previous]) writeFileSync(file, '')
  await expect(storage.read('saves', 'game')).rejects.toThrow("The save 'game' is damaged")
})

test('a save stopped between its two renames leaves the slot listed and readable', async () => {
  const { storage, newest } = await storageWith('old', 'new')
  rmSync(newest)
  expect([await storage.list('saves'), await storage.read('saves', 'game')]).toEqual([['game'], 'old'])
})

test('a save in a newer format is neither read nor saved over', async () => {
  const { storage, newest } = await storageWith('a', 'b')
  writeFileSync(newest, 'evenstep-save 2 whatever comes then')
  await expect(storage.read('saves', 'game')).rejects.toThrow('from a newer version')
  await expect(storage.write('saves', 'game', 'c')).rejects.toThrow('from a newer version')
  expect(readFileSync(newest, 'utf8')).toBe('evenstep-save 2 whatever comes then')
})

test('a slot name cannot leave the folder, or name a Windows device', async () => {
  const { folder, storage } = await storageWith()
  for (const slot of ['../x', '..', 'a/b', 'a\\b', 'c:x', '', 'Up', 'a.b', 'a\n', 'x'.repeat(65)]) {
    await expect(storage.write('saves', slot, 'text')).rejects.toThrow('cannot name a slot')
    await expect(storage.remove('saves', slot)).rejects.toThrow('cannot name a slot')
  }
  expect(existsSync(folder)).toBe(false)
  await storage.write('saves', 'con', 'text')
  expect(readdirSync(join(folder, 'saves'))).toEqual(['slot-con.save'])
})

test('the limit of 16 MB counts bytes, and leaves the slot as it was', async () => {
  const { storage } = await storageWith('old')
  await expect(storage.write('saves', 'game', 'é'.repeat(8 * 1024 * 1024 + 1))).rejects.toThrow('at most 16 MB')
  expect(await storage.read('saves', 'game')).toBe('old')
})

test.runIf(existsSync('/dev/full'))('a full disk is named, and the old save stands', async () => {
  const { storage, unfinished } = await storageWith('old')
  symlinkSync('/dev/full', unfinished)
  await expect(storage.write('saves', 'game', 'new')).rejects.toThrow("Could not save 'game': the disk is full")
  expect(await storage.read('saves', 'game')).toBe('old')
  await storage.write('saves', 'game', 'once there is room')
  expect(await storage.read('saves', 'game')).toBe('once there is room')
})

test.runIf(process.getuid)('a read-only folder is named, and the old save stands', async () => {
  const { folder, storage } = await storageWith('old')
  chmodSync(join(folder, 'saves'), 0o555)
  // Nothing is read-only to root.
  const asUser = process.getuid() === 0 ? `process.setuid(${NOBODY});` : ''
  const script = `${asUser} require(process.argv[1])`
  const said = execFileSync(process.execPath, ['-e', script, saver, folder, 'once'], { encoding: 'utf8' })
  chmodSync(join(folder, 'saves'), 0o755)
  expect(said).toContain(`Could not save 'game': the folder ${folder} is read-only`)
  expect(await storage.read('saves', 'game')).toBe('old')
})

test('200 kills during saving lose nothing that was reported saved', async () => {
  async function killOften(times) {
    const { folder, storage } = await storageWith()
    let next = 0
    for (let kill = 0; kill < times; kill++) {
      const child = spawn(process.execPath, [saver, folder, String(next)], { stdio: ['ignore', 'pipe', 'inherit'] })
      let said = ''
      child.stdout.on('data', (chunk) => {
        said += chunk
      })
      await once(child.stdout, 'data')
      await setTimeout(kill % 10)
      child.kill('SIGKILL')
      await once(child, 'close')
      const reported = Number(said.trim().split('\n').at(-1))
      const text = await storage.read('saves', 'game')
      const found = Number.parseInt(text, 10)
      expect([reported, reported + 1]).toContain(found)
      expect(text === `${found};`.repeat(20_000)).toBe(true)
      next = found + 1
    }
  }
  await Promise.all([killOften(100), killOften(100)])
})

test('only the ten newest crash replays are kept', async () => {
  const folder = join(scratch.path, 'crashes')
  mkdirSync(folder)
  const old = Array.from({ length: 12 }, (_, index) => `crash-20${10 + index}.replay`)
  for (const name of [...old, 'game.log']) writeFileSync(join(folder, name), '')
  const path = await keepReplay(folder, 'crash', Uint8Array.of(1, 2, 3))
  expect([...readFileSync(path)]).toEqual([1, 2, 3])
  expect(
    readdirSync(folder)
      .filter((name) => !path.endsWith(name))
      .sort(),
  ).toEqual([...old.slice(3), 'game.log'])
})

test('the log stays near 2 MB however much is written', () => {
  const folder = join(scratch.path, 'logs')
  const log = openLog(folder)
  for (let line = 0; line < 400; line++) log('warn', 'x'.repeat(100_000))
  log('error', 'last\nword')
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)
  expect(bytes).toBeLessThan(2.1 * 1024 * 1024)
  expect(readFileSync(join(folder, 'game.log'), 'utf8')).toMatch(/Z error last\n {2}word\n$/)
})

test('any two ids get different folders, with names that every system takes', () => {
  const ids = ['con', 'Con', 'nul', '..', '', '@me/game', 'me-game', 'C:\\a b\\game.ts', '/a b/game.ts', 'é', 'e', '遊']
  const names = ids.map(folderNameOf)
  expect(new Set(names).size).toBe(ids.length)
  for (const name of names) expect(name).toMatch(/^(?!con$|nul$)[a-z0-9][a-z0-9_-]*$/)
})

test('any message gets a reply, and writes nowhere but in the data folder', async () => {
  const around = join(scratch.path, 'fuzz')
  const data = new Dispatcher(openDataFolder(join(around, 'data'), ['game']).services)
  const replies = []
  for (const message of fc.sample(hostMessages('game'), { seed: 1, numRuns: 600 }))
    replies.push(await data.answer(message))
  expect(replies.filter((reply) => typeof reply.error === 'string').length).toBeGreaterThan(200)
  expect(replies.filter((reply) => 'value' in reply).length).toBeGreaterThan(20)
  const files = readdirSync(around, { recursive: true }).filter((path) => statSync(join(around, path)).isFile())
  for (const file of files)
    expect(file).toMatch(/^data.((saves|settings).slot-[\w-]+\.\w+|logs.(game\.log|(crash|run)-[\w-]+\.replay))$/)
})
