import { PNG } from 'pngjs'

/** An 8 × 8 PNG of one colour. */
export function plainPng(red, green, blue) {
  const png = new PNG({ width: 8, height: 8 })
  png.data.fill(Buffer.of(red, green, blue, 255))
  return PNG.sync.write(png)
}

export function pixelAt(file, x, y) {
  const { data, width } = PNG.sync.read(file)
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)]
}

export function colourCount(file) {
  const { data } = PNG.sync.read(file)
  return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size
}
