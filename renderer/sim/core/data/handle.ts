/** The method by which a handle is told from data. It is registered, as a game's bundle may hold a copy of this file. */
export const DESCRIBE: unique symbol = Symbol.for('evenstep.describe')

/** What stands for a handle where the handle itself cannot go: in a saved game, or in the page beside a worker. */
export interface Marker {
  /** Such as 'entity'. The system that owns this kind of handle makes it again from the marker. */
  readonly kind: string
  readonly id: number
}

/** An object that a game holds for something that a system keeps, such as an entity or a joint. */
export interface Handle {
  readonly id: number
  readonly alive: boolean
  /** The game's own data on it, which is saved and rewound wherever the handle is held. */
  ownData?: object | undefined
  [DESCRIBE](): Marker
}

export function isHandle(value: object): value is Handle {
  return DESCRIBE in value
}
