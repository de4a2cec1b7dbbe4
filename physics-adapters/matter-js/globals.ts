// matter-js reads three things that the whole page shares. Each is ours only during a call, and is then put back.
import Matter from 'matter-js'
import { cos, sin } from '../../math/portable-math.ts'

const counters = Matter.Common as unknown as { _nextId: number; _seed: number }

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
