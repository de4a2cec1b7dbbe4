// Data as a flat list, so that neither cycles nor depth need recursion. Entry 0 is the root. An entry is a string,
// number, boolean or null; an object or an array whose values are references; or an array that starts with a tag:
//   ['Map', key, value, …]   ['Set', item, …]   ['Date', iso]   ['BigInt', digits]   ['null', name, value, …]
//   ['ArrayBuffer', bytes]   ['Float32Array', buffer, byteOffset?, length?], and so for each view
//   [SPARSE, length, index or name, value, …]   ['Instance', class, name, value, …]   ['Handle', kind, name, value, …]
// A reference is the index of an entry, or one of the constants below. This is the layout of the devalue library,
// which wrote format 1, with tags added. The library itself recurses, and so cannot read or write deep data.
export type Table = unknown[]

export const UNDEFINED = -1
export const SPARSE = -7

/** The values that JSON lacks, by their references. */
export const CONSTANTS: ReadonlyMap<number, unknown> = new Map([
  [UNDEFINED, undefined],
  [-3, Number.NaN],
  [-4, Number.POSITIVE_INFINITY],
  [-5, Number.NEGATIVE_INFINITY],
  [-6, -0],
])

export function constantFor(value: number): number | undefined {
  if (Number.isFinite(value) && !Object.is(value, -0)) return undefined
  for (const [reference, constant] of CONSTANTS) if (Object.is(constant, value)) return reference
  return undefined
}
