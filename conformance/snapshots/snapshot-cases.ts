import { parse, stringify } from 'devalue'
import type { ConformanceCase } from '../harness/case.ts'
import type { Measurement } from '../harness/harness.ts'
import { directCase, type NewWorld } from './direct-case.ts'
import type { Driver, Saved } from './driver.ts'
import { type Script, scripts } from './scripts.ts'

/** Plays the script from that step to its end, and returns what each step gave. */
function play(script: Script, world: Driver, from: number, before?: (step: number) => void): string[] {
  return Array.from({ length: script.steps - from }, (_, at) => {
    before?.(from + at)
    script.change(world, from + at)
    return world.step()
  })
}

/** A world that has played the whole script, what its steps gave, and its snapshots by step. */
function playSaving(script: Script, newWorld: NewWorld): { world: Driver; steps: string[]; saves: Map<number, Saved> } {
  const world = newWorld()
  const saves = new Map<number, Saved>()
  const steps = play(script, world, 0, (step) => {
    if (script.moments.includes(step)) saves.set(step, world.save())
  })
  return { world, steps, saves }
}

/** Counts the steps that differ, and names the first line that does. `played` is the end of the script. */
function differences(when: string, played: readonly string[], original: readonly string[]): Measurement {
  const from = original.length - played.length
  const wrong = [...played.keys()].filter((at) => played[at] !== original[from + at])
  let first = ''
  if (wrong.length > 0) {
    const [lines, rightLines] = [played[wrong[0]].split('\n'), original[from + wrong[0]].split('\n')]
    const at = lines.findIndex((line, index) => line !== rightLines[index])
    first = ` (step ${from + wrong[0]} gave "${lines[at]}" for "${rightLines[at]}")`
  }
  return { what: `the count of steps that differ ${when}${first}`, measured: wrong.length, expected: 0, limit: 0 }
}

function unchangedBySnapshots(script: Script, newWorld: NewWorld): Measurement[] {
  const world = newWorld()
  const watched = play(script, world, 0, () => world.save())
  return [differences('with a snapshot before each', watched, play(script, newWorld(), 0))]
}

/** Goes back to each moment, latest first, and then forward to each: every snapshot is restored twice. */
function restoredInPlace(script: Script, newWorld: NewWorld): Measurement[] {
  const { world, steps, saves } = playSaving(script, newWorld)
  const [[, earliest]] = saves
  return [...[...saves].reverse(), ...saves].map(([step, saved], turn) => {
    if (turn >= saves.size) world.restore(earliest)
    world.restore(saved)
    return differences(
      `after going ${turn < saves.size ? 'back' : 'forward'} to step ${step}`,
      play(script, world, step),
      steps,
    )
  })
}

/** The snapshot of a restored world must be as good as the first, since a saved game may be saved again at once. */
function restoredElsewhere(script: Script, newWorld: NewWorld): Measurement[] {
  const { steps, saves } = playSaving(script, newWorld)
  return [...saves].flatMap(([step, saved]) => {
    const [second, third] = [newWorld(), newWorld()]
    second.restore(parse(stringify(saved)))
    third.restore(parse(stringify(second.save())))
    return [
      differences(`in a new world from step ${step}`, play(script, second, step), steps),
      differences(`in a copy of that new world from step ${step}`, play(script, third, step), steps),
    ]
  })
}

const CHECKS = {
  'taking a snapshot changes nothing': unchangedBySnapshots,
  'a world that is restored goes on bit for bit': restoredInPlace,
  'a snapshot that was written as text goes on bit for bit in a new world': restoredElsewhere,
}

/** For `Engine.snapshot` and `Engine.restore`. */
export const snapshotCases: readonly ConformanceCase[] = Object.entries(CHECKS).flatMap(([name, check]) =>
  scripts.map((script) =>
    directCase(`${name} (${script.name})`, script.needs, ['snapshot', 'restore'], (newWorld) =>
      check(script, newWorld),
    ),
  ),
)
