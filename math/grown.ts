type Numbers = Float64Array | Int32Array | Uint32Array | Uint16Array | Uint8Array

/** The array itself if it holds `length` numbers, or else a copy with room to spare. */
export function grown<Kind extends Numbers>(array: Kind, length: number): Kind {
  if (array.length >= length) return array
  const larger = new (array.constructor as new (length: number) => Kind)(Math.max(length, 2 * array.length))
  larger.set(array)
  return larger
}
