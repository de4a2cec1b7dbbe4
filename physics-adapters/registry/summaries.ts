import type { EngineName } from './engines.ts'

/** What each engine is, in a line, wherever one is picked from a list. */
export const ENGINE_SUMMARIES: Readonly<Record<EngineName, string>> = {
  box2d: 'Box2D v3, the fastest, and the choice for rigid bodies',
  matter: "matter-js's bodies under Evenstep's solver",
  planck: 'Box2D v2, in plain JavaScript',
  rapier: 'fast with many bodies, and the largest',
  'matter-js': 'matter-js itself, for code and tuning that were written for it',
  kinematics: 'the smallest, with arcade motion in which nothing tumbles',
}
