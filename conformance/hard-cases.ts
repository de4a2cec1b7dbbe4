import { drum, elasticGas, oneSpot, rowOfBalls } from './hard/collisions.ts'
import { manyBullets, tallLevel } from './hard/crowds.ts'
import { generate } from './hard/generated.ts'
import { bridge, bridgeThroughSwitch, chain, ragdolls } from './hard/joints.ts'
import { heavyOnLight, pyramid, restingTower, unevenTower } from './hard/stacks.ts'
import { type ConformanceCase, caseOf } from './harness/case.ts'
import { DEFAULT_SETTING, type Scene, type Setting } from './harness/scene.ts'

/** A case that is harder than the textbook: a long bridge, a tall stack, a heavy load or a low tick rate. */
export interface HardCase extends ConformanceCase {
  /** Whether it takes seconds and not a fraction of one. Each kind of scene has a case that is not slow. */
  readonly slow: boolean
}

const rate = (tickRate: number): Setting => ({ ...DEFAULT_SETTING, name: `at ${tickRate} ticks a second`, tickRate })
const SMALL: Setting = { ...DEFAULT_SETTING, name: 'at half the size, and light', scale: 0.5, density: 0.01 }
const LARGE: Setting = { ...DEFAULT_SETTING, name: 'at three times the size, and heavy', scale: 3, density: 100 }
const VARIED = [rate(30), rate(120), SMALL, LARGE]

function cases(slow: boolean, scene: Scene, settings: readonly Setting[] = [DEFAULT_SETTING]): HardCase[] {
  return settings.map((setting) => ({ ...caseOf(scene, setting), slow }))
}
const quick = cases.bind(undefined, false)
const slow = cases.bind(undefined, true)

/** The hard cases. They are apart from `conformanceCases`: an adapter can serve many games and still miss some. */
export const hardCases: readonly HardCase[] = [
  quick(bridge(30, 2)),
  slow(bridge(60, 0), [DEFAULT_SETTING, ...VARIED]),
  slow(bridge(100, 3), [DEFAULT_SETTING, rate(30)]),
  slow(bridge(150, 0)),
  quick(chain(30, 10)),
  slow(chain(30, 10), VARIED),
  slow(chain(60, 10)),
  quick(chain(10, 200)),
  slow(chain(30, 200), [DEFAULT_SETTING, ...VARIED]),
  quick(unevenTower(12)),
  slow(unevenTower(12), VARIED),
  slow(unevenTower(16)),
  quick(pyramid(10)),
  slow(pyramid(20), [DEFAULT_SETTING, ...VARIED]),
  slow(pyramid(40)),
  quick(restingTower(10), [rate(20), rate(10)]),
  slow(restingTower(15), [rate(20), rate(10)]),
  quick(heavyOnLight(2, 100)),
  slow(heavyOnLight(2, 100), VARIED),
  slow(heavyOnLight(4, 50)),
  quick(elasticGas(20, 4)),
  slow(elasticGas(50, 20), [DEFAULT_SETTING, ...VARIED]),
  quick(rowOfBalls(5, 400), [DEFAULT_SETTING, ...VARIED]),
  quick(rowOfBalls(9, 900)),
  quick(rowOfBalls(3, 100)),
  quick(oneSpot(20)),
  slow(oneSpot(20), VARIED),
  slow(oneSpot(50)),
  quick(drum(30, 3)),
  slow(drum(150, 12), [DEFAULT_SETTING, ...VARIED]),
  quick(ragdolls(2)),
  slow(ragdolls(12), [DEFAULT_SETTING, ...VARIED]),
  quick(bridgeThroughSwitch(16, 2)),
  slow(bridgeThroughSwitch(60, 3)),
  quick(tallLevel(100)),
  slow(tallLevel(4000)),
  quick(manyBullets(50)),
  slow(manyBullets(2000)),
].flat()

/**
 * A pile (for an odd seed) or a jointed contraption (for an even one) at a random size, mass and tick rate. It must show
 * no NaN, no escape, no joint that comes apart and no gain of energy. The same seed always gives the same case.
 */
export function generatedCase(seed: number): ConformanceCase {
  if (!Number.isSafeInteger(seed)) throw new TypeError(`generatedCase: seed must be a whole number, not ${seed}.`)
  return caseOf(...generate(seed))
}
