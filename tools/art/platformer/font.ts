import opentype from 'opentype.js'

/** Font units to a pixel. Eight pixels make the em, so the font is sharp at 8, 16 and 24 px. */
const UNIT = 128

/** Five rows for each sign. Small letters look like capitals. */
const SIGNS: Readonly<Record<string, string>> = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '..## ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#... #... #... #... ####',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# .#.#. .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#..# #..# .##. #..# #..#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  Z: '#### ...# .##. #... ####',
  0: '.##. #.## ##.# #..# .##.',
  1: '..#. .##. ..#. ..#. .###',
  2: '###. ...# .##. #... ####',
  3: '###. ...# .##. ...# ###.',
  4: '#..# #..# #### ...# ...#',
  5: '#### #... ###. ...# ###.',
  6: '.##. #... ###. #..# .##.',
  7: '#### ...# ..#. .#.. .#..',
  8: '.##. #..# .##. #..# .##.',
  9: '.##. #..# .### ...# .##.',
  ' ': '.. .. .. .. ..',
  '.': '. . . . #',
  ',': '.. .. .. .# #.',
  ':': '. # . # .',
  '!': '# # # . #',
  '?': '###. ...# .##. .... .#..',
  '-': '... ... ### ... ...',
  '+': '... .#. ### .#. ...',
  '/': '..# ..# .#. #.. #..',
  '<': '..# .## ### .## ..#',
  '>': '#.. ##. ### ##. #..',
  // The rest are for the names of keys.
  '←': '..#... .#.... ###### .#.... ..#...',
  '→': '...#.. ....#. ###### ....#. ...#..',
  '↑': '..#.. .###. #.#.# ..#.. ..#..',
  '↓': '..#.. ..#.. #.#.# .###. ..#..',
  ';': '.. .# .. .# #.',
  "'": '# # . . .',
  '`': '#. .# .. .. ..',
  '=': '... ### ... ### ...',
  '[': '## #. #. #. ##',
  ']': '## .# .# .# ##',
  '\\': '#.. #.. .#. ..# ..#',
}

function glyph(sign: string, drawing: string): opentype.Glyph {
  const rows = drawing.split(' ')
  const path = new opentype.Path()
  for (const [row, line] of rows.entries())
    for (const run of line.matchAll(/#+/g)) {
      const [left, right] = [run.index * UNIT, (run.index + run[0].length) * UNIT]
      const [top, bottom] = [(5 - row) * UNIT, (4 - row) * UNIT]
      path.moveTo(left, bottom)
      path.lineTo(right, bottom)
      path.lineTo(right, top)
      path.lineTo(left, top)
      path.close()
    }
  const unicodes = [...new Set([sign, sign.toLowerCase()])].map((form) => form.charCodeAt(0))
  const name = `uni${unicodes[0].toString(16).toUpperCase().padStart(4, '0')}`
  return new opentype.Glyph({ name, unicode: unicodes[0], unicodes, advanceWidth: (rows[0].length + 1) * UNIT, path })
}

export function fontFile(): Uint8Array {
  const missing = new opentype.Glyph({ name: '.notdef', advanceWidth: 4 * UNIT, path: new opentype.Path() })
  const font = new opentype.Font({
    familyName: 'Second Wind',
    styleName: 'Regular',
    unitsPerEm: 8 * UNIT,
    ascender: 6 * UNIT,
    descender: -2 * UNIT,
    glyphs: [missing, ...Object.entries(SIGNS).map(([sign, drawing]) => glyph(sign, drawing))],
  })
  return new Uint8Array(font.toArrayBuffer())
}
