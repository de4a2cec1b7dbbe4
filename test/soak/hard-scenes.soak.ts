// The hard scenes at their full sizes, and a long run of generated ones.
import { generatedCase, hardCases } from 'evenstep/conformance'
import { testOnHeldEngines } from '../support/hard-scenes.ts'

const SEEDS = Array.from({ length: 100 }, (_, index) => 5 + index)

testOnHeldEngines([...hardCases.filter(({ slow }) => slow), ...SEEDS.map(generatedCase)])
