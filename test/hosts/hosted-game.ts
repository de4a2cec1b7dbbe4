import { PNG } from 'pngjs'

export function pngOf(size, [red, green, blue]) {
  const png = new PNG({ width: size, height: size })
  for (let at = 0; at < png.data.length; at += 4) png.data.set([red, green, blue, 255], at)
  return PNG.sync.write(png)
}

const HOST = `import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folders, readAssets } from 'evenstep/host'
import greeter from 'greeter'

let count = 0
export default {
  listMods: async (ending: string) => readdirSync('mods').filter((name) => name.endsWith(ending)),
  modAssets: () => readAssets(join(folders.game, 'mods')),
  greet: () => greeter(),
  runtime: () => (globalThis.Deno ? 'deno' : process.versions.electron ? 'electron' : 'node'),
  echo: (...args) => args,
  bytes: () => readFileSync('mods/note.txt'),
  count: () => ++count,
  note(text) {
    appendFileSync(join(folders.data, 'notes.txt'), text)
  },
  chatter: () => console.log('chatter'),
  fail() { throw new Error('on purpose') },
  stray() { Promise.reject(new Error('stray')) },
  crash: () => process.kill(process.pid, 'SIGKILL'),
  spin() { for (;;) {} },
  never: () => new Promise(() => {}),
  huge: () => 'x'.repeat(5e6),
  impure: () => ({ list: [() => 1] }),
}`

const MAP = {
  type: 'map',
  orientation: 'orthogonal',
  ...{ width: 2, height: 1, tilewidth: 16, tileheight: 16 },
  tilesets: [
    { firstgid: 1, name: 'pet', image: '../pet.png', tilewidth: 16, tileheight: 16, tilecount: 1, columns: 1 },
  ].map((tileset) => ({ ...tileset, imagewidth: 16, imageheight: 16 })),
  layers: [{ type: 'tilelayer', name: 'ground', width: 2, height: 1, data: [1, 1] }],
}

/** The files of a project whose game makes these calls, each once the one before has its reply. */
export function hostedGame(calls, { options = '', timeout = 60 } = {}) {
  const game = `import { defineGame } from 'evenstep'
    const calls = ${JSON.stringify(calls)}
    export default defineGame({
      size: [64, 64],
      background: '#000',
      host: { module: './host.ts', assets: 'modAssets', timeout: ${timeout} },
      ${options}
      setup({ host, world }) {
        if (calls.length > 0) host.call(...calls[0])
        if (host.assets.includes('mods/pet')) {
          world.spawn({ name: 'pet', x: 48, y: 48, look: { image: 'mods/pet' } })
          world.spawnMap('mods/levels/cave')
        }
        return { replies: [], assets: [...host.assets] }
      },
      tick({ host, world }, { replies }) {
        for (const { name, value, error } of host.replies) {
          replies.push(error === undefined ? value ?? null : 'error: ' + error)
          if (replies.length < calls.length) host.call(...calls[replies.length])
          world.spawn({ x: 100 + world.tick, y: JSON.stringify(replies).length })
        }
      },
      draw(_context, { replies }) {
        globalThis.replies = replies
      },
      teardown: ({ host }) => host.call('note', 'ended;'),
    })`
  const packageOf = (folder, dependencies, code) => ({
    [`${folder}/package.json`]: JSON.stringify({ name: folder.split('/').at(-1), version: '1.0.0', dependencies }),
    [`${folder}/index.js`]: code,
  })
  const ownFile = "require('node:fs').readFileSync(__dirname + '/word.txt', 'utf8')"
  return {
    'package.json': '{ "name": "hosted", "steam": { "appId": 1000, "depots": { "linux": 1001, "windows": 1002 } } }',
    'game.ts': game,
    'host.ts': HOST,
    'mods/pet.png': pngOf(16, [0, 255, 0]),
    'mods/levels/cave.tmj': JSON.stringify(MAP),
    'mods/broken.png': 'not a picture',
    'mods/note.txt': 'hi',
    // Two versions of one package, and a file that is read from beside the code.
    ...packageOf(
      'node_modules/greeter',
      { word: '1', mark: '1' },
      "module.exports = () => require('word') + require('mark')",
    ),
    ...packageOf('node_modules/word', {}, `module.exports = ${ownFile}`),
    'node_modules/word/word.txt': 'hello',
    ...packageOf('node_modules/mark', { word: '2' }, "module.exports = require('word')"),
    ...packageOf('node_modules/mark/node_modules/word', {}, "module.exports = '!'"),
  }
}
