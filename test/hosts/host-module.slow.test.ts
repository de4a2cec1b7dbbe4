import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { checkReplay, simulate } from 'evenstep/testing'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { blocks, root } from '../docs/blocks.ts'
import { evenstep, writeFiles } from '../support/command.ts'
import { hostedGame, pngOf } from './hosted-game.ts'

const scratch = scratchFolder()
afterAll(scratch.remove)
let projects = 0
const projectOf = (files) => writeFiles(join(scratch.path, `project é ${projects++}`), files)

async function started(game, options) {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const run = await simulate(game, options)
  onTestFinished(() => run.dispose())
  return run
}

describe.each(['node', 'deno'])('sim under %s', (host) => {
  test('runs the module there, outlasts its faults, and records a replay that needs neither it nor the mods', async () => {
    const calls = ['runtime', 'greet', 'chatter', 'fail', 'stray', 'count', 'crash', 'count', 'count'].map((name) => [
      name,
    ])
    const cwd = projectOf(hostedGame([['listMods', '.png'], ...calls]))
    const args = ['sim', '--host', host, '--ticks', '10', '--data', 'my data', '--record', 'run.replay', '--json']
    const { code, out, err } = await evenstep(args, { cwd })
    expect(code, err).toBe(0)
    const report = JSON.parse(out)
    expect(report.state).toEqual({
      replies: [
        ...[['broken.png', 'pet.png'], host, 'hello!', null, 'error: on purpose', null, 1],
        ...["error: The host module's process ended: SIGKILL.", 1, 2],
      ],
      assets: ['mods/levels/cave', 'mods/note', 'mods/pet'],
    })
    for (const said of ['chatter', 'Error: stray', "'mods/broken' is left out"]) expect(err).toContain(said)
    expect(readFileSync(join(cwd, 'my data', 'notes.txt'), 'utf8')).toBe('ended;')

    for (const path of ['host.ts', 'mods']) rmSync(join(cwd, path), { recursive: true })
    await checkReplay(cwd, join(cwd, 'run.replay'))
  })

  test('reads and writes the saves of the folder that --data names', async () => {
    const game = `export default {
      setup: ({ saves }) => ({ runs: saves.read('runs') ?? 0, slots: saves.list() }),
      tick({ saves }, { runs }) { if (runs === 0) saves.write('first', 1); else saves.remove('first') },
      teardown: ({ saves }, { runs }) => saves.write('runs', runs + 1),
    }`
    const cwd = projectOf({ 'game.js': game })
    const sim = (data) => evenstep(['sim', '--host', host, '--ticks', '3', '--data', data, '--json'], { cwd })
    await sim('new/data')
    expect(JSON.parse((await sim('new/data')).out).state).toEqual({ runs: 1, slots: ['first', 'runs'] })

    const file = join(cwd, 'new/data/saves/slot-runs.save')
    const before = readFileSync(file)
    const run = await simulate(cwd, { data: join(cwd, 'new/data') })
    expect(run.state).toEqual({ runs: 2, slots: ['runs'] })
    run.dispose()
    expect(readFileSync(file)).toEqual(before)
    expect(await sim('game.js')).toMatchObject({ code: 1, err: expect.stringContaining('game.js is not a folder') })
    await expect(simulate(cwd, { data: join(cwd, 'typo') })).rejects.toThrow('typo is not a folder')
  })
})

describe('under simulate', () => {
  const folder = projectOf(hostedGame([]))
  const idle = { host: './host.ts', setup: () => ({}) }
  function reply(run, ...call) {
    run.context.host.call(...call)
    run.step()
    return run.state.replies
  }
  const listening = { ...idle, tick: ({ host }, state) => Object.assign(state, { replies: host.replies }) }

  test('plain data goes both ways, for one tick, and anything else is refused by its place', async () => {
    const run = await started(listening, { folder })
    const data = [new Map([[1, new Set(['é'])]]), Uint8Array.of(1, 2), undefined, Number.NaN]
    expect(reply(run, 'echo', ...data)).toEqual([{ name: 'echo', value: data, error: undefined }])
    run.step()
    expect(run.state.replies).toEqual([])
    expect(reply(run, 'bytes')[0].value).toEqual(new TextEncoder().encode('hi'))
    expect(reply(run, 'impure')[0].error).toContain('value.list[0] is a function')
    expect(reply(run, 'huge')[0].error).toContain('larger than 4 MB')
    expect(reply(run, 'eco')[0].error).toContain("no function 'eco'. Did you mean 'echo'?")
    expect(reply(run, 'constructor')[0].error).toContain('no function')
    expect(() => reply(run, 'echo', { on() {} })).toThrow("host.call 'echo': args[0].on is a function")
    expect(() => reply(run, 'echo', run.world.spawn({}))).toThrow('holds an entity')
    expect(() => reply(run, 'echo', 'x'.repeat(5e6))).toThrow('larger than 4 MB')
  })

  test('with no data folder given, the module can write to an empty one', async () => {
    const run = await started(listening, { folder })
    expect(reply(run, 'note', 'hello')).toEqual([{ name: 'note', value: undefined, error: undefined }])
  })

  test('a call that never ends gets an error, and only a stuck process is started again', async () => {
    const run = await started({ ...listening, host: { module: './host.ts', timeout: 1 } }, { folder })
    const outcome = (name) => reply(run, name).map(({ value, error }) => value ?? error.slice(0, 22))[0]
    while (outcome('runtime') !== 'node');
    expect(['count', 'never', 'count', 'spin'].map(outcome)).toEqual([
      ...[1, "'never' did not answer", 2, "'spin' did not answer "],
    ])
    while (outcome('runtime') !== 'node');
    expect(outcome('count')).toBe(1)
  })

  test('neither a rewind nor a replay repeats a call', async () => {
    const game = {
      ...idle,
      physics: 'rapier',
      gravity: [0, 100],
      rewind: { seconds: 2 },
      actions: { call: ['KeyC'], back: ['KeyB'] },
      setup: ({ world }) => ({ ball: world.spawn({ shape: { circle: 5 }, body: {} }) }),
      tick({ host, input, time }, { ball }) {
        if (input.pressed('call')) host.call('note', 'once;')
        if (host.replies.length > 0) ball.vx = 50
        if (input.held('back')) time.rewind(3)
      },
    }
    const data = projectOf({ 'notes.txt': '' })
    const run = await started(game, { folder, data })
    run.step(10)
    run.press('call')
    run.step(40)
    run.press('back')
    run.step(10)
    expect(run.state.ball.vx).toBeCloseTo(50)
    await checkReplay(game, run.replay())
    expect(readFileSync(join(data, 'notes.txt'), 'utf8')).toBe('once;')
  })

  test('a module that is missing, or that no game declares, is named', async () => {
    await expect(simulate({ ...idle, host: './hots.ts' }, { folder })).rejects.toThrow("host is './hots.ts', and there")
    await expect(simulate({ setup: ({ host }) => host.call('a') })).rejects.toThrow('the game has no host module')
  })

  test("Steam's real binding loads, and with no Steam the game runs on", async () => {
    const run = await started({ ...listening, host: 'evenstep/steam' }, { folder })
    expect(reply(run, 'steamStatus')[0].value).toMatchObject({
      running: false,
      reason: expect.stringMatching(/steam/i),
    })
    expect(reply(run, 'steamStatus')[0].value.reason).not.toMatch(/cannot find|shared object/i)
    expect(reply(run, 'unlockAchievement', 'WIN')).toEqual([{ name: 'unlockAchievement', value: false }])
  })
})

test("the manual's game lists and shows its mods, and its calls are type-checked", async () => {
  // Inside the checkout, where Node's types are found.
  const folder = join(root, '.evenstep', `host-docs-${process.pid}`)
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  const files = blocks.filter(({ page, file }) => page === 'docs/host.md' && file).map(({ file, code }) => [file, code])
  const wrong = `import type { Context } from 'evenstep'
    export function tick({ host }: Context): void {
      // @ts-expect-error
      host.call('listMod', '')
      // @ts-expect-error
      host.call('listMods', 1)
      // @ts-expect-error
      for (const { name, value } of host.replies) if (name === 'listMods') value?.toFixed()
    }`
  const paths = { evenstep: ['../../renderer/index.ts'] }
  for (const [name, file] of [
    ['host', 'index'],
    ['steam', 'steam'],
  ])
    paths[`evenstep/${name}`] = [`../../main/host-module/library/${file}.ts`]
  const config = { extends: '../../tsconfig.json', compilerOptions: { types: ['node'], paths }, include: ['.'] }
  writeFiles(folder, {
    ...Object.fromEntries(files),
    'modded/mods/pet.png': pngOf(8, [0, 0, 0]),
    'wrong.ts': wrong,
    'tsconfig.json': JSON.stringify(config),
  })
  const compiler = join(root, 'node_modules/typescript/bin/tsc')
  expect(spawnSync(process.execPath, [compiler, '-p', folder], { encoding: 'utf8' }).stdout).toBe('')
  expect(existsSync(join(folder, 'on-steam/host.ts'))).toBe(true)
  const run = await started(join(folder, 'modded'))
  run.step()
  expect([run.state, run.world.all().length]).toEqual([{ mods: ['pet.png'], trouble: '' }, 1])
})
