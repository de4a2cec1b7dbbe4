// A game whose title and paths hold the signs that mean something to a URL, a shell or HTML.
import { mapOf, png, tileLayer, tileset } from '../tiled/maps.ts'

export const ODD_TITLE = 'It\'s "odd" </title><b>$(id) `id`\nPackage: other'
const PICTURE = 'art é #1/100% %20.png'
const MAP = 'maps & more/level #1.tmj'

export const ASSETS = {
  [PICTURE]: png(64, 32),
  [MAP]: JSON.stringify(mapOf([tileLayer([[1, 2]])], { tilesets: [tileset({ image: `../${PICTURE}` })] })),
}

export const ODD_GAME = `import { defineGame } from 'evenstep'
export default defineGame({
  title: ${JSON.stringify(ODD_TITLE)},
  physics: 'rapier',
  gravity: [0, 1000],
  actions: { fail: ['KeyX'] },
  assets: { picture: { image: '${PICTURE}' }, level: { map: '${MAP}' } },
  setup({ world }) {
    world.spawn({ x: 400, y: 300, shape: { box: [400, 20] }, body: { type: 'static' } })
    world.spawn({ x: 400, y: 250, shape: { box: [64, 32] }, body: {}, look: { image: 'picture' } })
    return { news: 'falling', map: world.spawnMap('level') }
  },
  tick({ world, input }, state) {
    if (world.contacts.began.length > 0) state.news = 'landed on ' + world.physics
    if (input.pressed('fail')) throw new Error('on purpose')
  },
  draw({ canvas, image }, { news, map }) {
    canvas.fillText(news + ', picture ' + image('picture').width + ' wide, map ' + map.bounds[2] + ' wide', 20, 80)
  },
})`
