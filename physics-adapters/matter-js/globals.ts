// matter-js reads three things that the whole page shares. Each is ours only during a call, and is then put back.
import Matter from 'matter-js'
import { cosSin } from '../../math/portable-math.ts'

const counters = Matter.Common as unknown as { _nextId: number; _seed: number }

/** The last angle, and its cosine and sine. matter-js asks for both, for a body's vertices and then for its axes. */
const lastAngle = Float64Array.of(Number.NaN)
const turn = new Float64Array(2)

function turnBy(angle: number): void {
  // Zero is never taken from the last call, because it may have the other sign.
  if (angle === lastAngle[0] && angle !== 0) return
  lastAngle[0] = angle
  cosSin(lastAngle, 0, turn)
}

function cos(angle: number): number {
  turnBy(angle)
  return turn[0]
}

function sin(angle: number): number {
  turnBy(angle)
  return turn[1]
}

/**
 * matter-js turns bodies with `Math.sin` and `Math.cos`, whose last bit differs between Node, Deno and Electron. With
 * ours, a replay made on one plays on all.
 */
export function withPortableMath<Result>(run: () => Result): Result {
  const { sin: builtInSin, cos: builtInCos } = Math
  Math.sin = sin
  Math.cos = cos
  try {
    return run()
  } finally {
    Math.sin = builtInSin
    Math.cos = builtInCos
  }
}

/**
 * Numbers the objects that `make` creates from `firstId`. Ids decide the order within a pair, so they must not depend on
 * other worlds. Each new body also draws a colour from `Common.random`, which a game may be using.
 */
export function withIdsFrom<Made>(firstId: number, make: () => Made): Made {
  const { _nextId, _seed } = counters
  counters._nextId = firstId
  counters._seed = 0
  try {
    return withPortableMath(make)
  } finally {
    counters._nextId = _nextId
    counters._seed = _seed
  }
}
