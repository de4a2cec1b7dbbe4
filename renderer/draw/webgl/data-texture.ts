import { bindNewTexture, type Gl } from './context.ts'
import { ROW_BITS } from './layout.ts'

const ROW_TEXELS = 1 << ROW_BITS

/** The internal format, format and type of each kind of texel, and how many of an array's elements make one. */
const TEXELS = {
  /** Read as two words. */
  double: ['RG32UI', 'RG_INTEGER', 'UNSIGNED_INT', 2],
  word: ['R32UI', 'RED_INTEGER', 'UNSIGNED_INT', 1],
  words: ['RGBA32UI', 'RGBA_INTEGER', 'UNSIGNED_INT', 4],
  floats: ['RGBA32F', 'RGBA', 'FLOAT', 4],
  short: ['R16UI', 'RED_INTEGER', 'UNSIGNED_SHORT', 1],
} as const

type Elements = Uint32Array | Uint16Array | Float32Array

/** An array that shaders read by index. */
export class DataTexture {
  private readonly gl: Gl
  private readonly unit: number
  private readonly internalFormat: GLenum
  private readonly format: GLenum
  private readonly type: GLenum
  private readonly elements: number
  private readonly wordsOf: WeakMap<Float64Array, Uint32Array> = new WeakMap()
  private texture: WebGLTexture
  private rows: number = 0

  constructor(gl: Gl, unit: number, texel: keyof typeof TEXELS) {
    const [internalFormat, format, type, elements] = TEXELS[texel]
    this.gl = gl
    this.unit = unit
    this.internalFormat = gl[internalFormat]
    this.format = gl[format]
    this.type = gl[type]
    this.elements = elements
    this.texture = bindNewTexture(gl, unit, gl.TEXTURE_2D, gl.NEAREST)
    this.allocate(1)
  }

  /** Sends the texels from `start` up to `end`. `data` holds all those before them too. */
  upload(data: Elements, start: number, end: number): void {
    if (end <= start) return
    const { gl, format, type, elements } = this
    gl.activeTexture(gl.TEXTURE0 + this.unit)
    const lastRow = end >> ROW_BITS
    let row = start >> ROW_BITS
    if (lastRow >= this.rows) {
      this.allocate(lastRow + (lastRow >> 1) + 1)
      row = 0
    }
    if (lastRow > row) {
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        row,
        ROW_TEXELS,
        lastRow - row,
        format,
        type,
        data,
        row * ROW_TEXELS * elements,
      )
    }
    const rest = end - lastRow * ROW_TEXELS
    if (rest > 0) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, lastRow, rest, 1, format, type, data, (end - rest) * elements)
  }

  /** Sends doubles as they lie in memory. No script touches them: the shader takes them apart. */
  uploadDoubles(data: Float64Array, count: number): void {
    let words = this.wordsOf.get(data)
    if (!words) {
      words = new Uint32Array(data.buffer, data.byteOffset, 2 * data.length)
      this.wordsOf.set(data, words)
    }
    this.upload(words, 0, count)
  }

  /** Exchanges contents with one of the same kind, and sends nothing. */
  swap(other: DataTexture): void {
    const { texture, rows } = this
    this.bind(other.texture, other.rows)
    other.bind(texture, rows)
  }

  private bind(texture: WebGLTexture, rows: number): void {
    this.texture = texture
    this.rows = rows
    this.gl.activeTexture(this.gl.TEXTURE0 + this.unit)
    this.gl.bindTexture(this.gl.TEXTURE_2D, texture)
  }

  private allocate(rows: number): void {
    const { gl } = this
    this.rows = rows
    gl.texImage2D(gl.TEXTURE_2D, 0, this.internalFormat, ROW_TEXELS, rows, 0, this.format, this.type, null)
  }
}
