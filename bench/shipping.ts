// What a package costs besides its engine and its assets, and how long it takes to show its first frame.
import { join } from 'node:path'
import { locateGame } from '../main/games/locate-game.ts'
import { packageRoot } from '../main/installation.ts'
import { openDisplay } from '../main/launch/display.ts'
import { sizeInWords } from '../main/packaging/sizes.ts'
import { scratchFolder } from '../main/scratch-folder.ts'
import { type Benchmark, median, type Row, ratios, sideBySide } from './benchmark.ts'
import { bareApp, firstFrameMs, markedApp } from './shipping/apps.ts'

const BUDGET_BYTES = 120_000
const ROUNDS = 9
const GAMES = {
  'a new project': join(packageRoot, 'templates', 'bounce'),
  '`platformer`': join(packageRoot, 'games', 'platformer'),
  '`swarm`': join(packageRoot, 'games', 'swarm'),
}

async function run(report: (row: Row) => void): Promise<void> {
  const scratch = scratchFolder()
  const display = await openDisplay()
  const programs: Record<string, string> = { bare: await bareApp(join(scratch.path, 'bare')) }
  for (const [index, [name, folder]] of Object.entries(GAMES).entries()) {
    const { program, shares } = await markedApp(join(scratch.path, `game-${index}`), locateGame(folder))
    programs[name] = program
    report({
      work: `Evenstep's share of the package of ${name}, gzipped`,
      beside: sizeInWords(BUDGET_BYTES),
      target: 1,
      ratios: [shares.evenstep / BUDGET_BYTES],
      detail: `${sizeInWords(shares.evenstep)}, with ${sizeInWords(shares.engines)} of physics`,
    })
  }
  const starts = Object.entries(programs).map(([name, program]) => [name, () => firstFrameMs(program, display.env)])
  const times = await sideBySide(Object.fromEntries(starts), ROUNDS)
  display.close()
  scratch.remove()
  const ms = (name: string): string => `${Math.round(median(times[name]))} ms`
  for (const name of Object.keys(GAMES))
    report({
      work: `From start to first frame, ${name}`,
      beside: 'a bare Electron window',
      target: name === 'a new project' ? 1.25 : 1.4,
      ratios: ratios(times[name], times.bare),
      detail: `${ms(name)} against ${ms('bare')}`,
    })
}

export default { run } satisfies Benchmark
