// npm run bench [-- topic …]
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { type Benchmark, median, type Row } from './benchmark.ts'

const TOPICS = [
  'sprites',
  'scenes',
  'judder',
  'adapters',
  'own-physics',
  'scaling',
  'kinematics',
  'rewind',
  'tiles',
  'worker',
  'shipping',
]

function installPeers(): void {
  const folder = fileURLToPath(new URL('.', import.meta.url))
  if (existsSync(new URL('node_modules', import.meta.url))) return
  console.error('Installing the peers.')
  const { status } = spawnSync('npm ci --ignore-scripts', { cwd: folder, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) throw new Error('The peers could not be installed. Run `npm ci` in bench/ to see why.')
}

function line({ work, beside, target, ratios, detail }: Row): string {
  const short = (value: number): number => Number(value.toPrecision(3))
  const middle = median(ratios)
  const spread = `${short(Math.min(...ratios))} to ${short(Math.max(...ratios))}`
  const verdict = middle <= target ? 'met' : '**missed**'
  return `| ${work} | ${beside} | ${short(middle)} (${spread}) | ${short(target)}, ${verdict} | ${detail} |`
}

const asked = process.argv.slice(2)
const unknown = asked.find((topic) => !TOPICS.includes(topic))
if (unknown) {
  console.error(`There is no benchmark '${unknown}'. Choose from ${TOPICS.join(', ')}.`)
  process.exit(2)
}
installPeers()
console.log(`${cpus().length} cores of ${cpus()[0].model}, ${process.platform}, Node ${process.versions.node}\n`)
console.log('| Work | Beside | Ratio: median (range) | At most | Figures |\n| --- | --- | --- | --- | --- |')
for (const topic of asked.length > 0 ? asked : TOPICS) {
  const benchmark: Benchmark = (await import(`./${topic}.ts`)).default
  await benchmark.run((row) => console.log(line(row)))
}
