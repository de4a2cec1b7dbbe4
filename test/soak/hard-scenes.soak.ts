// The hard scenes at their full sizes, and a long run of generated ones.
import { generatedCase, hardCases } from 'evenstep/conformance'
import { heldEngineNames, testOnHeldEngines, testSwitches } from '../support/hard-scenes.ts'

const SEEDS = Array.from({ length: 100 }, (_, index) => 5 + index)

testOnHeldEngines([...hardCases.filter(({ slow }) => slow), ...SEEDS.map(generatedCase)])

const pairs = heldEngineNames.flatMap((from) => heldEngineNames.filter((to) => to !== from).map((to) => [from, to]))
testSwitches(pairs, 16, 2)
testSwitches(pairs, 60, 3)
