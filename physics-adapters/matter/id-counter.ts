import Matter from 'matter-js'

interface SharedCounters {
  _nextId: number
  _seed: number
}

/**
 * Numbers one world's matter-js objects. matter-js takes ids and random colours from counters
 * that the whole page shares, so one world would change the next, and any other user of matter-js.
 */
export class IdCounter {
  next = 0

  /** Runs `make` on this world's count, and leaves the shared counters as they were. */
  during<Made>(make: () => Made): Made {
    const shared = Matter.Common as unknown as SharedCounters
    const { _nextId, _seed } = shared
    shared._nextId = this.next
    shared._seed = 0
    try {
      return make()
    } finally {
      this.next = shared._nextId
      shared._nextId = _nextId
      shared._seed = _seed
    }
  }
}
