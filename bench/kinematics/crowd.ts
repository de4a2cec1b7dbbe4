// The scene that both sides of the collision benchmark run: equal bodies that bounce about a room without loss.

export const BODIES = 10_000
export const BODY_PX = 8
/** The bodies cover a ninth of it. */
export const ROOM_PX = 2400
const SPEED = 120

export type Figure = 'boxes' | 'circles'

export interface Mover {
  readonly x: number
  readonly y: number
  readonly vx: number
  readonly vy: number
}

/** One engine's copy of the scene. */
export interface Crowd {
  tick(): void
  movers(): Mover[]
}

/** Seeded, so that every run gets the same scene. */
export function randomStream(): () => number {
  let state = 1
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}

/** On a lattice, so that none overlap, and shuffled, so that neighbours in the room are not neighbours in memory. */
export function starts(count: number = BODIES, room: number = ROOM_PX): Mover[] {
  const random = randomStream()
  const columns = Math.ceil(Math.sqrt(count))
  const pitch = room / columns
  return Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * random()
    const [x, y] = [pitch * ((index % columns) + 0.5), pitch * (Math.floor(index / columns) + 0.5)]
    return { x, y, vx: SPEED * Math.cos(angle), vy: SPEED * Math.sin(angle), order: random() }
  }).sort((a, b) => a.order - b.order)
}
