import {
  finite,
  flag,
  list,
  options,
  type Pair,
  pair,
  positive,
  positivePair,
  record,
  refuse,
} from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { either, show } from '../errors/wording.ts'
import { findCrossing } from './crossing.ts'
import { cornersOf, flatten, pick, withoutRepeats } from './outline.ts'
import type { PlacedShape, Shape, SimpleShape } from './shape.ts'

const MAX_POLYGON_POINTS = 10_000
const MAX_CHAIN_POINTS = 100_000
const MAX_PIECES = 10_000
/** Beyond this, doubles are too coarse for contacts. */
const FARTHEST_PX = 1e9

const SIMPLE_KINDS = ['circle', 'box', 'capsule', 'polygon', 'chain']
const KINDS = [...SIMPLE_KINDS, 'compound']
const KEYS = [...KINDS, 'loop']
const PIECE_KEYS = [...SIMPLE_KINDS, 'loop', 'x', 'y', 'angle']

/** Returns a deep copy, so that the game may go on changing its own object. */
export function checkShape(call: string, field: string, value: unknown): Shape {
  options(call, field, value, KEYS)
  const shape = value as Record<string, unknown>
  const kind = kindOf(call, field, shape, KINDS)
  if (kind !== 'compound') return checkSimple(call, field, shape, kind)
  const pieces = limited(call, `${field}.compound`, shape.compound, 1, MAX_PIECES, 'shapes')
  return { compound: Array.from(pieces, (piece, index) => checkPiece(call, `${field}.compound[${index}]`, piece)) }
}

function checkPiece(call: string, field: string, value: unknown): PlacedShape {
  const piece = record(call, field, value)
  if (piece.compound !== undefined)
    throw new EvenstepError(`${call}: ${field} is a compound inside a compound. List its pieces in the outer one.`)
  options(call, field, piece, PIECE_KEYS)
  const place: { x?: number; y?: number; angle?: number } = {}
  for (const key of ['x', 'y', 'angle'] as const)
    if (piece[key] !== undefined) place[key] = inReach(call, field, finite(call, `${field}.${key}`, piece[key]))
  return { ...checkSimple(call, field, piece, kindOf(call, field, piece, SIMPLE_KINDS)), ...place }
}

function kindOf(call: string, field: string, shape: Record<string, unknown>, kinds: readonly string[]): string {
  let kind = ''
  let count = 0
  for (const key in shape) {
    if (shape[key] === undefined || !kinds.includes(key)) continue
    kind = key
    count++
  }
  if (count !== 1) refuse(call, field, `exactly one of ${either(kinds)}`, shape)
  if (kind !== 'chain' && shape.loop !== undefined)
    throw new EvenstepError(`${call}: ${field}.loop goes only with a chain. Leave it out of a ${kind}.`)
  return kind
}

function checkSimple(call: string, field: string, shape: Record<string, unknown>, kind: string): SimpleShape {
  const place = `${field}.${kind}`
  if (kind === 'circle') return { circle: inReach(call, place, positive(call, place, shape.circle)) }
  if (kind === 'box') return { box: copy(call, place, positivePair(call, place, shape.box)) }
  if (kind === 'capsule') return { capsule: copy(call, place, positivePair(call, place, shape.capsule)) }
  if (kind === 'polygon') return { polygon: checkPolygon(call, place, shape.polygon) }
  const loop = shape.loop !== undefined && flag(call, `${field}.loop`, shape.loop)
  const least = loop ? 3 : 2
  const chain = checkPoints(call, place, shape.chain, least, MAX_CHAIN_POINTS)
  if (withoutRepeats(flatten(chain), loop).length < 2 * least)
    refuse(call, place, `at least ${least} different points`, chain)
  return shape.loop === undefined ? { chain } : { chain, loop }
}

function checkPolygon(call: string, field: string, value: unknown): Pair[] {
  const polygon = checkPoints(call, field, value, 3, MAX_POLYGON_POINTS)
  const points = flatten(polygon)
  const corners = cornersOf(points)
  if (corners.length < 3)
    throw new EvenstepError(`${call}: ${field} has no area, as its points lie on one line. For a line, use a chain.`)
  const crossing = findCrossing(pick(points, corners))
  if (crossing === undefined) return polygon
  const [first, second] = crossing.map(
    (edge) => `from ${show(polygon[corners[edge]])} to ${show(polygon[corners[(edge + 1) % corners.length]])}`,
  )
  throw new EvenstepError(
    `${call}: ${field} crosses itself: its edge ${first} meets the one ${second}. ` +
      'List the points in their order around the outline, or make a compound of several polygons.',
  )
}

function checkPoints(call: string, field: string, value: unknown, least: number, most: number): Pair[] {
  const points = limited(call, field, value, least, most, 'points')
  return Array.from(points, (point, index) => copy(call, field, pair(call, `${field}[${index}]`, point)))
}

function limited(
  call: string,
  field: string,
  value: unknown,
  least: number,
  most: number,
  of: string,
): readonly unknown[] {
  const items = list(call, field, value)
  if (items.length >= least && items.length <= most) return items
  const advice = items.length > most ? ' Split it among several entities.' : ''
  throw new EvenstepError(`${call}: ${field} needs from ${least} to ${most} ${of}, got ${items.length}.${advice}`)
}

function copy(call: string, field: string, value: Pair): Pair {
  return [inReach(call, field, value[0]), inReach(call, field, value[1])]
}

function inReach(call: string, field: string, value: number): number {
  return Math.abs(value) <= FARTHEST_PX ? value : refuse(call, field, `numbers no larger than ${FARTHEST_PX}`, value)
}
