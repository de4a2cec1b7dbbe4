import { readFileSync } from 'node:fs'
import { engines } from '../../physics-adapters/registry/engines.ts'

export const fixture = (path) => new URL(`../fixtures/release-1/${path}`, import.meta.url)
export const readFixture = (path) => readFileSync(fixture(path), 'utf8')

/** The engines that may be corrected. `kinematics` keeps its results whatever its version, and so does a plugin. */
const CORRECTABLE = ['matter', 'planck', 'rapier']

/** No adapter of release 1 had a `version`, so one that has a version now may give other results. */
export async function hasChanged(engine) {
  return CORRECTABLE.includes(engine) && (await engines[engine].module()).adapter.version !== undefined
}
