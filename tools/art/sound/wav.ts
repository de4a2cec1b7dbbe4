import { writeFileSync } from 'node:fs'
import { SAMPLE_RATE } from './voice.ts'

const HEADER_BYTES = 44
const PCM = 1

export interface WavOptions {
  /** The loudest sample is scaled to this, of 1. 0.9 unless given. */
  readonly peak?: number
  /** 16 unless given. 8 halves the file, and its hiss is lost in steady music. */
  readonly bits?: 8 | 16
}

/** Writes one channel of uncompressed sound, which every browser decodes and loops without a gap. */
export function writeWav(file: string | URL, samples: Float32Array, { peak = 0.9, bits = 16 }: WavOptions = {}): void {
  const gain = peak / (samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) || 1)
  const width = bits / 8
  const size = samples.length * width
  // A chunk is padded to an even length.
  const bytes = Buffer.alloc(HEADER_BYTES + size + (size % 2))
  bytes.write('RIFF', 0)
  bytes.writeUInt32LE(bytes.length - 8, 4)
  bytes.write('WAVEfmt ', 8)
  bytes.writeUInt32LE(16, 16)
  bytes.writeUInt16LE(PCM, 20)
  bytes.writeUInt16LE(1, 22)
  bytes.writeUInt32LE(SAMPLE_RATE, 24)
  bytes.writeUInt32LE(SAMPLE_RATE * width, 28)
  bytes.writeUInt16LE(width, 32)
  bytes.writeUInt16LE(bits, 34)
  bytes.write('data', 36)
  bytes.writeUInt32LE(size, 40)
  for (const [index, sample] of samples.entries()) {
    if (bits === 8) bytes.writeUInt8(128 + Math.round(sample * gain * 127), HEADER_BYTES + index)
    else bytes.writeInt16LE(Math.round(sample * gain * 32767), HEADER_BYTES + 2 * index)
  }
  writeFileSync(file, bytes)
}
