import type { LayerOptions } from '../api/look.ts'
import { finite, flag, oneOf, options, type Pair, pair, record, refuse } from '../errors/check.ts'
import type { Layer } from './picture.ts'

export function checkLayers(call: string, value: unknown): ReadonlyMap<string, Layer> {
  const layers = new Map<string, Layer>()
  for (const [name, given] of Object.entries({ main: {}, ...record(call, 'layers', value) })) {
    const field = `layers.${name}`
    options(call, field, given, ['depth', 'parallax', 'fixed', 'blended', 'clip', 'sort'])
    const { depth = 0, parallax = 1, fixed = false, blended = true, clip, sort = 'depth' } = given as LayerOptions
    layers.set(name, {
      name,
      depth: finite(call, `${field}.depth`, depth),
      parallax: bothWays(call, `${field}.parallax`, parallax),
      fixed: flag(call, `${field}.fixed`, fixed),
      blended: flag(call, `${field}.blended`, blended),
      sortsByY: oneOf(call, `${field}.sort`, sort, ['depth', 'y']) === 'y',
      clip: clip === undefined ? undefined : rectangle(call, `${field}.clip`, clip),
    })
  }
  return layers
}

/** One number for x and y, or one each. */
export function bothWays(call: string, field: string, value: unknown): Pair {
  if (typeof value === 'number') return [finite(call, field, value), value]
  return [...pair(call, field, value)]
}

export function rectangle(call: string, field: string, value: unknown): readonly [number, number, number, number] {
  const right =
    Array.isArray(value) && value.length === 4 && value.every(Number.isFinite) && value[2] > 0 && value[3] > 0
  if (!right) refuse(call, field, 'left, top, and a positive width and height', value)
  return [value[0], value[1], value[2], value[3]]
}
