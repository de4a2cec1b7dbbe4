import type { ConformanceCase } from './harness/case.ts'
import { sleepCases } from './snapshots/sleep-cases.ts'
import { snapshotCases } from './snapshots/snapshot-cases.ts'

/**
 * The cases for the optional `snapshot`, `restore` and `sleep` of an engine. One resolves to no measurements if the
 * engine lacks the methods that it tests.
 */
export const optionalCases: readonly ConformanceCase[] = [...snapshotCases, ...sleepCases]
