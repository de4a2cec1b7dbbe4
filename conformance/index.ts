// `evenstep/conformance`: scenes with textbook answers, for holding an adapter to them from any test runner.
export { type ConformanceCase, ConformanceError, conformanceCases } from './cases.ts'
export type { Measurement } from './lab.ts'
