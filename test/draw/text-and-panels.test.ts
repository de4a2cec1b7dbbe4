import { describe, expect, test } from 'vitest'
import { wrap } from '../../renderer/draw/text/wrap.ts'
import { loadAssets } from '../../renderer/sim/game/load-assets.ts'
import { BLACK, BLUE, GREEN, RED, WHITE } from './kitchen-sink.ts'
import { openPainterRig, PAINTERS } from './painter-rig.ts'
import type { Stage, Thing } from './scene.ts'
import { png } from './shot.ts'

const FONT = `info face="Two blocks" size=-10
common lineHeight=12 base=10 pages=1
page id=0 file="glyphs é.png"
char id=65 x=0 y=0 width=4 height=8 xoffset=1 yoffset=2 xadvance=6 page=0
char id=66 x=4 y=0 width=4 height=4 xoffset=0 yoffset=6 xadvance=5 page=0
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0
kerning first=65 second=66 amount=-1`
const asXml = (font: string) =>
  `<?xml version="1.0"?><font>${font.replace(/=([-\d]+)/g, '="$1"').replace(/^.*$/gm, '<$& />')}</font>`
const base64 = (text: string) => Buffer.from(text).toString('base64')
const stage: Stage = {
  size: [100, 100],
  mipmaps: true,
  assets: {
    blocks: { font: 'fonts/blocks.fnt' },
    tagged: { font: 'fonts/blocks.xml' },
    panel: { image: 'panel.png' },
    stripes: { image: 'stripes.png', frameSize: [63, 63] },
  },
  files: {
    'fonts/blocks.fnt': base64(`\ufeff${FONT.replaceAll('\n', '\r\n')}`),
    'fonts/blocks.xml': base64(asXml(FONT)),
    'fonts/glyphs é.png': png(8, 8, (x) => (x < 4 ? WHITE : GREEN)),
    // Red corners, green sides and a blue middle, within borders of 2, 3, 4 and 5.
    'panel.png': png(10, 12, (x, y) => [RED, GREEN, BLUE][Number(x >= 2 && x < 6) + Number(y >= 3 && y < 7)]),
    // One column in seven is white, beside a red frame.
    'stripes.png': png(126, 63, (x) => (x >= 63 ? RED : x % 7 === 3 ? WHITE : BLACK)),
  },
}
const rig = openPainterRig()

describe.each(PAINTERS)('the %s painter', (painter) => {
  const paintEach = (...things: Thing[]) =>
    rig.paint(painter, stage, ...things.map((thing) => ({ things: [{ x: 20, y: 20, ...thing }] })))
  const corner = { align: 'left', verticalAlign: 'top' } as const

  test('wraps text as if its lines were broken by hand, and reveals letters where they will lie', async () => {
    const text = 'HI HO HILL'
    const [wrapped, broken, typed, partial, none] = await paintEach(
      { look: { ...corner, text, wrap: 60 } },
      { look: { ...corner, text: 'HI HO\nHILL' } },
      { look: { ...corner, text, wrap: 60, reveal: 7.9 } },
      { look: { ...corner, text: 'HI HO\nH' } },
      { look: { ...corner, text, wrap: 60, reveal: 0 } },
    )
    expect(wrapped.ink().top).toBeGreaterThanOrEqual(20)
    expect([wrapped.shareUnlike(broken, 0.02), typed.shareUnlike(partial, 0.02), none.ink().area]).toEqual([0, 0, 0])
    expect(typed.ink().area).toBeLessThan(0.9 * wrapped.ink().area)
  })

  test('reveals a right-to-left line from the right', async () => {
    const [whole, begun] = await paintEach(
      ...[undefined, 1].map((reveal) => ({ x: 50, look: { text: 'אבגד', reveal } })),
    )
    expect(Math.abs(begun.ink().right - whole.ink().right)).toBeLessThanOrEqual(1)
    expect(begun.ink().left).toBeGreaterThan(50)
  })

  test.each(['blocks', 'tagged'])(
    'sets the bitmap font %s by its offsets, advances, kerning and line height',
    async (font) => {
      const [own, doubled] = await paintEach(
        { look: { ...corner, font, text: 'AB A\nB' } },
        { look: { ...corner, font, text: 'A', fontSize: 20, fill: '#f00' } },
      )
      // White is only in A: at 1, and after 6 − 1 + 5 + 3.
      expect(own.ink(0)).toMatchObject({ left: 21, top: 22, right: 38, bottom: 30, area: 64 })
      expect([own.at(25, 26), own.at(28, 29), own.at(29, 29), own.at(20, 41), own.at(20, 42)]).toEqual([
        GREEN,
        GREEN,
        BLACK,
        GREEN,
        BLACK,
      ])
      expect([doubled.ink(0), doubled.ink(1).area]).toMatchObject([{ left: 22, top: 24, right: 30, bottom: 40 }, 0])
    },
  )

  test('keeps the borders of a nine-slice picture at their size, and shrinks them where they do not fit', async () => {
    const look = { image: 'panel', slice: [2, 3, 4, 5], anchor: [0, 0] } as const
    const [large, narrow] = await paintEach({ look, width: 60, height: 40 }, { look, width: 3, height: 40 })
    expect(large.ink(2)).toMatchObject({ left: 22, top: 23, right: 76, bottom: 55, area: 54 * 32 })
    expect([large.ink(0).area, large.ink(1).area]).toEqual([6 * 8, 54 * 8 + 6 * 32])
    expect([narrow.ink(0).area, narrow.ink(1).area, narrow.ink(2).area]).toEqual([3 * 8, 3 * 32, 0])
  })

  test('with mipmaps, a fine pattern shrinks to its mean, and takes nothing from the frame beside it', async () => {
    const [shot] = await paintEach({ width: 5, height: 5, look: { image: 'stripes', anchor: [0, 0] } })
    for (let x = 20; x < 25; x++) {
      const [red, green] = shot.at(x, 22)
      expect(red).toBe(green)
      // Without them, each pixel is black or white.
      expect(Math.abs(green - 255 / 7)).toBeLessThan(20)
    }
  })
})

test.each([
  ['one two  three', 7, ['one two  ', 'three']],
  ['a well-known fact', 8, ['a well-', 'known ', 'fact']],
  ['pay 10\u00a0€ (now), -5', 6, ['pay ', '10\u00a0€ ', '(now), ', '-5']],
  ['an unbreakable word', 5, ['an ', 'unbre', 'akabl', 'e ', 'word']],
  ['今日は、「天気」です。', 4, ['今日は、', '「天気」', 'です。']],
  ['👩‍👩‍👧👩‍👩‍👧', 1, ['👩‍👩‍👧', '👩‍👩‍👧']],
  ['', 5, ['']],
])('%j wraps at %d characters as %j', (text, room, lines) => {
  expect(wrap(text, (line) => line.length <= room)).toEqual(lines)
})

test.each([
  ['BMF\x03\x01', /'a.fnt' is not a bitmap font that can be read. Export it in BMFont's text or XML format/],
  [FONT.replace('x=4', 'x=6'), /the glyph 66 lies outside its image/],
  [FONT.replace('xadvance=6', 'xadvance=wide'), /'a.fnt': xadvance needs a whole number/],
])('a broken bitmap font is refused: %$', async (font, refusal) => {
  const read = async (path) =>
    Buffer.from(path === 'a.fnt' ? base64(font) : stage.files['fonts/glyphs é.png'], 'base64')
  await expect(loadAssets({ a: { font: 'a.fnt' } }, read)).rejects.toThrow(refusal)
})
