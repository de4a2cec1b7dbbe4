// matter-js reads three things that the whole page shares. Each is ours only during a call, and is then put back.
import Matter from 'matter-js'
import * as portable from '../../math/portable-math.ts'

const counters = Matter.Common as unknown as { _nextId: number; _seed: number }

/** matter-js turns vertices by each step's small angle. Up to this one, in radians, a short series is exact enough. */
const MAX_SMALL_ANGLE = 0.125

function sin(x: number): number {
  if (!(Math.abs(x) <= MAX_SMALL_ANGLE)) return portable.sin(x)
  const z = x * x
  return x - x * z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * (1 / 362880))))
}

function cos(x: number): number {
  if (!(Math.abs(x) <= MAX_SMALL_ANGLE)) return portable.cos(x)
  const z = x * x
  return 1 - z * (1 / 2 - z * (1 / 24 - z * (1 / 720 - z * (1 / 40320 - z * (1 / 3628800)))))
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
