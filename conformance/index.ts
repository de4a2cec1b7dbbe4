// `evenstep/conformance`: scenes with known answers, for holding an adapter to them from any test runner.

export { conformanceCases } from './cases.ts'
export { generatedCase, type HardCase, hardCases } from './hard-cases.ts'
export { type ConformanceCase, ConformanceError } from './harness/case.ts'
export type { Measurement } from './harness/harness.ts'
export { optionalCases } from './optional-cases.ts'
