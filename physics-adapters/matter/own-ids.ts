import Matter from 'matter-js'

interface SharedCounters {
  _nextId: number
  _seed: number
}

/**
 * Makes matter-js objects with ids from `firstId` on. matter-js takes ids and random colours from counters that the
 * whole page shares, so one world would change the next, and any other user of matter-js. They are left as they were.
 */
export function withOwnIds<Made>(firstId: number, make: () => Made): Made {
  const shared = Matter.Common as unknown as SharedCounters
  const { _nextId, _seed } = shared
  shared._nextId = firstId
  shared._seed = 0
  try {
    return make()
  } finally {
    shared._nextId = _nextId
    shared._seed = _seed
  }
}
