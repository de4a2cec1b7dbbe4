import type { Exhibit } from './exhibit.ts'
import { cradle, drum, gas, oneSpot } from './impacts.ts'
import { bridge, chain, ragdolls } from './linkages.ts'
import { cannonball, pile, pyramid, towers } from './stacks.ts'

export const EXHIBITS: readonly Exhibit[] = [
  cannonball,
  pile,
  pyramid,
  towers,
  bridge,
  chain,
  ragdolls,
  drum,
  gas,
  cradle,
  oneSpot,
]

/** A scene carries on through a switch to any of these, as they can do everything. */
export const FULL_ENGINES = ['box2d', 'rapier', 'matter', 'planck'] as const
export const ENGINES = [...FULL_ENGINES, 'matter-js', 'kinematics'] as const

/** The place of an engine in the list. */
export const placeOf = (engine: string): number => (ENGINES as readonly string[]).indexOf(engine)
