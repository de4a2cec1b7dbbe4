const FIRST_CAPACITY = 1024

/** A growing list of texels of four numbers, each a float or a word. */
export class Texels {
  floats: Float32Array = new Float32Array(4 * FIRST_CAPACITY)
  words: Uint32Array = new Uint32Array(this.floats.buffer)
  count: number = 0

  /** Adds that many texels, whatever was in them before, and returns the index of the first. May replace the arrays. */
  add(count: number): number {
    const first = this.count
    this.count += count
    if (4 * this.count > this.words.length) {
      const words = new Uint32Array(8 * this.count)
      words.set(this.words)
      this.words = words
      this.floats = new Float32Array(words.buffer)
    }
    return first
  }

  setFloats(texel: number, x: number, y: number, z: number, w: number): void {
    write(this.floats, 4 * texel, x, y, z, w)
  }

  setWords(texel: number, x: number, y: number, z: number, w: number): void {
    write(this.words, 4 * texel, x, y, z, w)
  }
}

function write(into: Float32Array | Uint32Array, at: number, x: number, y: number, z: number, w: number): void {
  into[at] = x
  into[at + 1] = y
  into[at + 2] = z
  into[at + 3] = w
}
