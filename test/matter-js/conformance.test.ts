import { ConformanceError, conformanceCases } from 'evenstep/conformance'
import { expect, test } from 'vitest'
import { adapter } from '../../physics-adapters/matter-js/adapter.ts'

/** The scenes in which matter-js misses the textbook at some setting. docs/measurements.md says by how much. */
const MISSED = [
  'a body with damping of 12 sinks at gravity ⁄ 12',
  'a box slides down a slope of 20° at friction 0.1',
  'a box slides down a slope of -40° at friction 0.5',
  'a box stays on a slope of 20° at friction 0.6',
  'a box stays on a slope of -35° at friction 0.8',
  'a disc rolls down a slope of 20°',
  'a disc rolls down a slope of -8°',
  'a box at 400 px/s stops on a floor at friction 0.3',
  'frictions of 0.9 and 0.1 act as their geometric mean',
  'a box rides a kinematic lift that moves up and sideways',
  'a ball dropped 300 px at restitution 0.8 rises 192 px',
  'a ball at restitution 1 keeps its height over ten bounces',
  'a ball at 20 px/s comes back from a wall at restitution 1',
  'a ball is mirrored by a slanted wall, at the greater of their restitutions',
  'a tower of ten boxes stands for 10 s',
  'a body that falls for ever changes nothing for the others',
  'an L wound clockwise has its true area and an empty notch',
  'an L wound anticlockwise has its true area and an empty notch',
  'a fast ball rolls evenly over separate tiles',
  'a box slides over separate tiles without catching',
  'a ball slides over separate tiles without catching',
  'a capsule slides over separate tiles without catching',
  'a box at restitution 0 lands on separate tiles without being turned aside',
  'a ball at restitution 0 lands on separate tiles without being turned aside',
  'a ball at restitution 0.8 lands on separate tiles without being turned aside',
  'a box slides down a slope of separate tiles without catching',
  'a box that is pushed from rest crosses the seams, and stops at a step of 2 px',
  'a pendulum of 200 px swung 0.17 rad has a period of 2.815 s',
  'a pendulum let go from the level comes back up to it',
  'an undamped spring of 2 Hz between two bodies swings at 2 Hz, and goes on',
  'a spring at damping ratio 0.2 overshoots and sags by the book',
  'two springs at the ends of a beam are as stiff as at its middle',
  'a drag brings its body to the target, with no more than its strength',
  'a contact gives its point, its normal and the speed of the impact',
  "two bodies meet only if each lists the other's layer",
  'a new friction acts at once, and the contact goes on',
]

const cases = conformanceCases.filter(({ needs }) => needs.every((need) => adapter.capabilities.includes(need)))
const sceneOf = (name) => name.replace(/ \([^(]*\)$/, '')

test.each(cases.filter(({ name }) => !MISSED.includes(sceneOf(name))))('$name', async ({ run }) => {
  expect(await run(adapter)).not.toHaveLength(0)
})

test.each(MISSED)('matter-js misses "%s", and gives numbers all the same', async (scene) => {
  const errors = []
  for (const { name, run } of cases)
    if (sceneOf(name) === scene) await run(adapter).catch((error) => errors.push(error))
  expect(errors).not.toHaveLength(0)
  for (const error of errors) {
    expect(error).toBeInstanceOf(ConformanceError)
    expect(error.measurements.filter(({ measured }) => !Number.isFinite(measured))).toEqual([])
  }
})
