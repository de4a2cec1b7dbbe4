import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { simulate } from 'evenstep/testing'
import { PNG } from 'pngjs'
import { afterAll, expect, test } from 'vitest'
import { loadGame } from '../../main/bundle/load-game.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep, writeFiles } from '../support/command.ts'
import { pixelAt, plainPng } from './pictures.ts'

const scratch = scratchFolder()
afterAll(scratch.remove)

const GAME = `import { defineGame } from 'evenstep'
import { SPEED } from './speed'
export default defineGame({
  size: [200, 100],
  background: '#102030',
  assets: { dot: { image: 'art/d#t 100%é.png' } },
  setup({ world }) {
    console.log('chatter')
    world.spawn({ name: 'ball', x: 20, y: 50, shape: { circle: 4 }, body: { type: 'dynamic', vx: SPEED }, look: { image: 'dot' } })
  },
})`
const THROWS = `import { defineGame } from 'evenstep'
interface Stripped {
  lines: 'that move the ones below'
}
export default defineGame({
  setup() {},
  tick({ world }) {
    if (world.tick === 3) throw new RangeError('on purpose')
  },
})`
const folder = writeFiles(join(scratch.path, 'my #1 gamé %20'), {
  'ball/art/d#t 100%é.png': plainPng(255, 0, 255),
  'ball/package.json': '\uFEFF{ "name": "ball-game" }',
  'ball/game.ts': GAME,
  'ball/speed.ts': 'export const SPEED: number = 60',
  'ball/wrong-case.ts': GAME.replace('art/', 'Art/'),
  'throws.ts': THROWS,
  'nan.js': 'export default {\n  setup({ world }) { world.spawn({ x: NaN }) },\n}',
  'syntax.ts': 'export default {\n  setup( {,\n}',
  'lacks.ts': "import 'not-installed'\nexport default {}",
  'empty.ts': '',
  'typo.js': "import { defineGames } from 'evenstep'\nexport default defineGames({})",
  'node.js': "import { readFileSync } from 'node:fs'\nexport default readFileSync('a')",
  'waits.js': 'await new Promise(() => {})\nexport default {}',
  'maps/deep/one.tmj': JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width: 2, height: 1, tilewidth: 8, tileheight: 8 },
    tilesets: [{ firstgid: 1, source: '../tiles.tsj' }],
    layers: [{ type: 'tilelayer', name: 'ground', width: 2, height: 1, data: [0, 1] }],
  }),
  'maps/tiles.tsj': JSON.stringify({
    ...{ type: 'tileset', name: 'tiles', tilewidth: 8, tileheight: 8, tilecount: 1, columns: 1 },
    ...{ image: '../ball/art/d#t 100%é.png', imagewidth: 8, imageheight: 8 },
  }),
  'frames.txt': '\uFEFF0\r\n20\r\n40\r\n',
  'junk.replay': 'junk',
})
const run = (line, cwd = folder) => evenstep(line.split(' '), { cwd })

test('sim --json prints one object for a game anywhere, and the replay that it records finds that game', async () => {
  const sim = await run('sim ball --ticks 60 --switch 30:planck --record out/ball.replay --json')
  expect(sim.err).toBe('chatter\n')
  const report = JSON.parse(sim.out)
  expect(report).toMatchObject({ ticks: 60, physics: 'planck' })
  expect(report.entities.ball.x).toBeCloseTo(20 + 60, 3)
  const replay = await evenstep(['replay', join(folder, 'out/ball.replay'), '--json'], { cwd: scratch.path })
  expect(JSON.parse(replay.out)).toMatchObject({ same: true, ticks: 60, hash: report.hash })

  writeFiles(folder, { 'ball/faster.ts': GAME.replace('vx: SPEED', 'vx: 2 * SPEED') })
  const changed = await run('replay out/ball.replay --game ball/faster.ts --json')
  expect([changed.code, JSON.parse(changed.out).same]).toEqual([1, false])
  expect(changed.err).toMatch(/first differs from the replay at tick \d+/)
})

test('with no game named, sim runs the one in the current folder', async () => {
  const { out } = await run('sim --frames ../frames.txt --json', join(folder, 'ball'))
  expect(JSON.parse(out).drawn.ball).toHaveLength(3)
})

test('compare prints a row for each engine', async () => {
  const { out } = await run('compare ball --engines kinematics,matter --ticks 10')
  expect(out).toMatch(/^kinematics( +[\d.]+){3}\nmatter( +[\d.]+){3}$/m)
})

test('shot and compare take their input from a replay', async () => {
  const keyed = GAME.replace('vx: SPEED', 'vx: 0').replace(
    /\}\)$/,
    "actions: { go: ['Space'] }, tick({ input, world }) { if (input.pressed('go')) world.find('ball').vx = SPEED } })",
  )
  writeFiles(folder, { 'ball/keyed.ts': keyed })
  const played = await simulate(join(folder, 'ball/keyed.ts'))
  played.press('go')
  played.step(120)
  writeFiles(folder, { 'keyed.replay': played.replay() })

  await run('shot ball/keyed.ts --replay keyed.replay --ticks 60 --physics planck --out keyed.png')
  expect(pixelAt(readFileSync(join(folder, 'keyed.png')), 20 + 60, 50)).toEqual([255, 0, 255, 255])
  const { out } = await run('compare ball/keyed.ts --replay keyed.replay --engines kinematics,matter --json')
  expect(JSON.parse(out)).toMatchObject({ ticks: 120, engines: [{ hash: played.hash() }, { physics: 'matter' }] })
  expect((await run('compare ball/keyed.ts --replay keyed.replay --ticks 121')).err).toContain('It holds 120 ticks')
})

test("a game that throws gives its own file and line, and none of Evenstep's", async () => {
  const { code, out, err } = await run('sim throws.ts --ticks 10 --json')
  expect([code, out]).toEqual([1, ''])
  const [message, ...frames] = err.trim().split('\n')
  expect(message).toBe('RangeError: on purpose')
  expect(frames).toEqual([expect.stringContaining(`${join(folder, 'throws.ts')}:8:`)])
})

test.each([
  ['sim orbit --ticks 1', "Did you mean 'orbits'?"],
  ['sim throws.ts --ticks 1 --physics plank', "Did you mean 'planck'?"],
  ['sim ball --tiks 1', 'Did you mean --ticks?'],
  ['sim ball --ticks 1.5', 'whole number'],
  ['sim ball --ticks 1 --switch planck', 'such as 300:rapier'],
  ['sim nan.js --ticks 1', /x needs a finite number, got NaN.*nan\.js:2:/],
  ['sim syntax.ts --ticks 1', /syntax\.ts:2:\d+: /],
  ['sim typo.js --ticks 1', "Did you mean 'defineGame'?"],
  ['sim node.js --ticks 1', /node\.js:1:\d+: .*without Node's modules/],
  ['sim waits.js --ticks 1', 'never finished loading'],
  ['shot ball/wrong-case.ts --out x.png', "is spelled 'art' on disk"],
  ['replay junk.replay --json', 'junk.replay: '],
])('%s fails with one message and no stack', async (line, message) => {
  const { code, out, err } = await run(line)
  expect([code, out]).toEqual([1, ''])
  expect(err).toMatch(message)
  expect(err).not.toMatch(/^\s+at /m)
})

test('what is not a game is refused by name', async () => {
  expect(() => locateGame(join(folder, 'ball/art'))).toThrow('has no game.ts')
  expect(() => locateGame(join(folder, 'gone.ts'))).toThrow('There is no file or folder')
  expect(() => locateGame(join(folder, 'frames.txt'))).toThrow('is not a game')
  await expect(loadGame(join(folder, 'empty.ts'))).rejects.toThrow('exports no game')
  await expect(loadGame(join(folder, 'lacks.ts'))).rejects.toThrow(/lacks\.ts:1:8: .*not-installed/)
})

test('a project has one id, whether its folder or its file is named', () => {
  expect(['ball', 'ball/game.ts'].map((name) => locateGame(join(folder, name)).id)).toEqual(['ball-game', 'ball-game'])
})

test.each([
  ['Electron', {}],
  ['a browser, where there is no Electron', { ELECTRON_OVERRIDE_DIST_PATH: scratch.path }],
])("shot draws the last tick at the game's size in %s", async (_where, env) => {
  const { code, err } = await evenstep(['shot', 'ball', '--ticks', '60', '--out', 'ball.png'], { cwd: folder, env })
  expect([code, err.includes('Using a browser')]).toEqual([0, 'ELECTRON_OVERRIDE_DIST_PATH' in env])
  const picture = readFileSync(join(folder, 'ball.png'))
  expect(PNG.sync.read(picture)).toMatchObject({ width: 200, height: 100 })
  expect(pixelAt(picture, 80, 50)).toEqual([255, 0, 255, 255])
  expect(pixelAt(picture, 20, 50)).toEqual([0x10, 0x20, 0x30, 255])
})

test('shot draws a map whose tileset and image lie in folders above it, clear where it is empty', async () => {
  expect(await run('shot maps/deep/one.tmj --out map.png')).toMatchObject({ code: 0 })
  const picture = readFileSync(join(folder, 'map.png'))
  expect([pixelAt(picture, 4, 4)[3], pixelAt(picture, 12, 4)]).toEqual([0, [255, 0, 255, 255]])
})

test.runIf(process.platform === 'linux')(
  'with no display, play runs for a moment and leaves its figures and a picture',
  async () => {
    const { code, out } = await evenstep(['play', 'ball'], { cwd: folder, env: { DISPLAY: '', WAYLAND_DISPLAY: '' } })
    expect(code).toBe(0)
    expect(out).toMatch(/Ran in Electron.*\n +[1-9]\d* frames and [1-9]\d* ticks/)
    expect(pixelAt(readFileSync(join(folder, '.evenstep/screenshot.png')), 10, 10)).toEqual([0x10, 0x20, 0x30, 255])
  },
)
