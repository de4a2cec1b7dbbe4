// Lays the style properties of a look out in words, and writes the GLSL that reads them back.
import { STYLE_ENTRIES, type Style } from '../../sim/picture/look-properties.ts'

let nextBit = 0
const FIELDS = STYLE_ENTRIES.map(([name, property]) => {
  // No value straddles two words.
  if ((nextBit & 31) + property.bits > 32) nextBit = (nextBit | 31) + 1
  const field = { name, property, word: nextBit >> 5, shift: nextBit & 31 }
  nextBit += property.bits
  return field
})

/** Texels that the style takes at the start of a look's record. */
export const STYLE_TEXELS: number = Math.ceil(nextBit / 128)

export function packStyle(style: Style, words: Uint32Array, texel: number): void {
  words.fill(0, 4 * texel, 4 * (texel + STYLE_TEXELS))
  for (const { name, property, word, shift } of FIELDS) words[4 * texel + word] |= property.pack(style[name]) << shift
}

const PER_PIXEL = FIELDS.filter(({ property }) => property.glsl.fragment)

/** Defines `applyStyle(look)` for the vertex shader. */
export const VERTEX_STYLE: string = `
${PER_PIXEL.map(({ name }) => `flat out uint look_${name};`).join('\n')}
void applyStyle(int look) {
  uint value;
${FIELDS.map(
  ({ name, property: { bits, glsl }, word, shift }) => `
  value = wordsAt(look + ${word >> 2})[${word & 3}] >> ${shift} & ${2 ** bits - 1}u;
  ${glsl.fragment ? `look_${name} = value;` : ''}
  { ${glsl.vertex ?? ''} }`,
).join('')}
}`

/** Defines `applyStyle()` for the fragment shader. */
export const FRAGMENT_STYLE: string = `
${PER_PIXEL.map(({ name }) => `flat in uint look_${name};`).join('\n')}
void applyStyle() {
${PER_PIXEL.map(({ name, property }) => `{ uint value = look_${name}; ${property.glsl.fragment} }`).join('\n')}
}`
