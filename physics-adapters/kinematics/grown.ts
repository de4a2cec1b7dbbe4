/** A longer copy of a typed array, with zeros after what it held. */
export function grown<Numbers extends Float64Array | Int32Array | Uint16Array | Uint8Array>(
  array: Numbers,
  length: number,
): Numbers {
  const longer = new (array.constructor as new (length: number) => Numbers)(length)
  longer.set(array)
  return longer
}
