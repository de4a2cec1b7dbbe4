/** Doty-Humphrey's sfc32: whole-number sums only, so the stream is the same everywhere. Its state is `words`. */
export class RandomStream {
  readonly words: Int32Array = new Int32Array(4)

  constructor(seed: number) {
    this.words.set([0x9e3779b9, seed, Math.floor(seed / 2 ** 32), 1])
    // Neighbouring seeds start alike, and take about a dozen steps to part.
    for (let i = 0; i < 16; i++) this.next()
  }

  next(): number {
    const { words } = this
    const sum = (words[0] + words[1] + words[3]++) | 0
    words[0] = words[1] ^ (words[1] >>> 9)
    words[1] = words[2] + (words[2] << 3)
    words[2] = ((words[2] << 21) | (words[2] >>> 11)) + sum
    return (sum >>> 0) / 2 ** 32
  }
}
