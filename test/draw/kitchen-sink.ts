// One scene with every kind of thing that a painter draws, and the files that it needs.
import type { Pair } from '../../renderer/sim/errors/check.ts'
import type { ParticlesContent } from '../../renderer/sim/picture/picture.ts'
import type { Moment, Stage, Thing } from './scene.ts'
import { type Colour, json, png } from './shot.ts'

export const RED: Colour = [255, 0, 0, 255]
export const GREEN: Colour = [0, 255, 0, 255]
export const BLUE: Colour = [0, 0, 255, 255]
export const WHITE: Colour = [255, 255, 255, 255]
export const BLACK: Colour = [0, 0, 0, 255]

/** Red and green above, blue and white below. */
const quarters = (x: number, y: number, width: number, height: number): Colour =>
  [RED, GREEN, BLUE, WHITE][(x < width / 2 ? 0 : 1) + (y < height / 2 ? 0 : 2)]

/** A map of 16 px tiles. Tile 1 is green among red ones in its sheet, 2 is the quarters, and 3 turns from 1 to 2. */
export function mapOf(width: number, height: number, tileAt: (column: number, row: number) => number): string {
  const gids = [0, 5, 9, 1]
  const data = Array.from({ length: width * height }, (_, at) => {
    const tile = tileAt(at % width, Math.floor(at / width))
    return gids[tile & 3] + (tile >> 2) * 2 ** 29
  })
  const size = { tilewidth: 16, tileheight: 16 }
  const animation = [4, 8].map((tileid) => ({ tileid, duration: 500 }))
  const sheet = { image: 'tiles.png', imagewidth: 48, imageheight: 48, columns: 3, tilecount: 9, margin: 0, spacing: 0 }
  return json({
    ...{ type: 'map', orientation: 'orthogonal', width, height, ...size },
    tilesets: [{ firstgid: 1, name: 'tiles', ...size, ...sheet, tiles: [{ id: 0, animation }] }],
    layers: [{ type: 'tilelayer', id: 1, name: 'ground', width, height, data, opacity: 1, visible: true }],
  })
}

const trimmed = { trimmed: true, spriteSourceSize: { x: 4, y: 2, w: 16, h: 8 }, sourceSize: { w: 24, h: 20 } }

export const art: Pick<Stage, 'assets' | 'files'> = {
  assets: {
    quarters: { image: 'quarters.png' },
    white: { image: 'white.png' },
    tiles: { image: 'tiles.png', frameSize: [16, 16] },
    packed: { atlas: 'packed.json' },
    map: { map: 'map.tmj' },
  },
  files: {
    'quarters.png': png(16, 16, (x, y) => quarters(x, y, 16, 16)),
    'white.png': png(8, 8, () => WHITE),
    'tiles.png': png(48, 48, (x, y) => {
      if (x >= 32 && y >= 32) return quarters(x - 32, y - 32, 16, 16)
      return x >> 4 === 1 && y >> 4 === 1 ? GREEN : RED
    }),
    // The same 16 × 8 picture twice: upright, then a quarter turn clockwise.
    'packed.png': png(24, 16, (x, y) => (x < 16 ? quarters(x, y, 16, 8) : quarters(y, 23 - x, 16, 8))),
    'packed.json': json({
      frames: {
        upright: { frame: { x: 0, y: 0, w: 16, h: 8 }, rotated: false, ...trimmed },
        turned: { frame: { x: 16, y: 0, w: 16, h: 8 }, rotated: true, ...trimmed },
      },
      meta: { image: 'packed.png', size: { w: 24, h: 16 } },
    }),
    'map.tmj': mapOf(8, 2, (column, row) => (row === 0 ? 2 + 4 * column : 1 + (column % 3))),
  },
}

export const star = (points: number, outer: number, inner: number): Pair[] =>
  Array.from({ length: 2 * points }, (_, at) => {
    const radius = at % 2 ? inner : outer
    return [radius * Math.cos((at * Math.PI) / points), radius * Math.sin((at * Math.PI) / points)]
  })

export const emitter = (changes: Partial<ParticlesContent>): ParticlesContent => ({
  ...{ kind: 'particles', sheet: undefined, frame: 0, figure: 'circle', sizes: [10], colours: [0xffffffff] },
  ...changes,
})

export const sinkStage: Stage = {
  ...art,
  size: [400, 300],
  background: '#234',
  layers: {
    far: { depth: -1, parallax: [0.5, 0.25] },
    window: { depth: 1, clip: [300, 230, 80, 40], blended: false },
    hud: { depth: 2, fixed: true },
  },
}

const outlined = { fill: '#e84', stroke: '#fff8', lineWidth: 5 }
const wave = Array.from({ length: 200 }, (_, at): Pair => [at * 2, 8 * Math.sin(at / 6)])
const spray = (y: number): Thing['particles'] =>
  [0, 1, 2, 3, 4].map((at) => ({
    from: [250 + at * 26, y],
    to: [256 + at * 26, y],
    born: 1.6 - at,
    life: 5,
    spin: 0.7,
  }))
const fading = { sizes: [8, 24, 14], colours: [0xffff00ff, 0xff0000ff, 0x0080ff60] }

const things: Thing[] = [
  { x: 60, y: 160, angle: 1, scaleX: -1.5, from: { angle: 6, x: 50 }, shape: { box: [20, 8] }, look: { fill: '#fd4' } },
  { parent: 0, x: 24, angle: 0.5, opacity: 0.7, look: { image: 'quarters' } },
  { x: 30, y: 30, shape: { circle: 18 }, look: outlined },
  { x: 80, y: 30, width: 50, from: { width: 20, height: 10 }, shape: { circle: 14 }, look: outlined },
  { x: 130, y: 30, angle: 0.4, shape: { box: [34, 22] }, look: outlined },
  { x: 180, y: 30, angle: -0.6, shape: { capsule: [18, 46] }, look: { ...outlined, tint: '#8ff' } },
  { x: 235, y: 30, from: { opacity: 0 }, shape: { polygon: star(5, 26, 11) }, look: outlined },
  { x: 295, y: 32, shape: { polygon: star(40, 28, 20) }, look: { fill: '#6c8' } },
  {
    ...{ x: 360, y: 30, angle: 0.2, look: { ...outlined, lineWidth: 2, flipX: true } },
    shape: {
      compound: [
        { box: [40, 10], angle: 0.5 },
        { circle: 9, x: 18 },
        { capsule: [30, 8], y: 16, angle: -0.3 },
      ],
    },
  },
  { y: 72, shape: { chain: wave }, look: { stroke: '#8cf9', lineWidth: 4 } },
  { x: 30, y: 105, scaleX: 2, scaleY: 2, look: { image: 'quarters', flipY: true } },
  { x: 70, y: 105, angle: 0.7, scaleX: 2, scaleY: 1.5, look: { image: 'quarters', tint: '#ff8c' } },
  { x: 115, y: 105, scaleX: 2, scaleY: 2, look: { image: 'packed' } },
  { x: 160, y: 105, scaleX: 2, scaleY: 2, frame: 1, from: { x: 155 }, look: { image: 'packed' } },
  { x: 190, y: 90, frame: 4, width: 30, look: { image: 'tiles', anchor: [0, 0] } },
  ...(['add', 'multiply', 'screen'] as const).map(
    (blendMode, at): Thing => ({ x: 125 + at * 36, y: 158, shape: { circle: 16 }, look: { fill: '#c84d', blendMode } }),
  ),
  { x: 160, y: 150, depth: -1, shape: { box: [110, 16] }, look: { fill: '#48c' } },
  { content: emitter(fading), particles: spray(100) },
  { content: emitter({ ...fading, figure: 'square' }), particles: spray(128) },
  { content: emitter({ ...fading, figure: 'glow' }), look: { blendMode: 'add' }, particles: spray(156) },
  { content: emitter({ ...fading, sheet: 'packed', frame: 1 }), opacity: 0.8, particles: spray(184) },
  { x: 20, y: 200, opacity: 0.9, content: { kind: 'tiles', map: 'map', index: 0 } },
  { y: 285, look: { image: 'packed', repeat: 'x', layer: 'far' } },
  { opacity: 0.08, width: 64, height: 64, look: { image: 'quarters', repeat: 'both', layer: 'far' } },
  { x: 340, y: 250, shape: { circle: 36 }, look: { fill: '#a6e', layer: 'window' } },
  {
    x: 220,
    y: 225,
    angle: -0.2,
    look: { text: 'Two\nlines', fontSize: 22, stroke: '#000', fill: '#fd4', lineWidth: 4 },
  },
  { x: 12, y: 256, look: { text: 'Score 1,250', align: 'left', bold: true, layer: 'hud', tint: '#8f8' } },
]

export const sink: Moment = { things, previousCamera: [196, 147, 1], camera: [203, 151, 1], alphas: [0.6] }
