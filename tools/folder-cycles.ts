// `npm run lint` runs this. It fails if folders import each other in a circle, at any level, type imports included.
import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'

const SOURCE_FOLDERS = ['main', 'renderer', 'physics-adapters', 'math', 'conformance', 'games']
const IMPORT = /(?:from|import)\s*\(?\s*'(\.[^']+)'/g

/** From each folder to each that it imports, with one import that shows it. */
type Graph = Map<string, Map<string, string>>

/**
 * An import counts between the two children of the deepest folder that holds both files. The files that lie loose in a
 * folder count as one child, but for an `index.ts`, which gathers a package's exports.
 */
function addImport(graph: Graph, from: string, to: string): void {
  const [a, b] = [from.split('/'), to.split('/')]
  const level = a.findIndex((part, index) => part !== b[index])
  const nodeOf = (parts: string[]): string =>
    level < parts.length - 1 || parts[level] === 'index.ts'
      ? parts.slice(0, level + 1).join('/')
      : `${parts.slice(0, level).join('/')}/*`
  const [source, target] = [nodeOf(a), nodeOf(b)]
  if (source !== target) graph.set(source, (graph.get(source) ?? new Map()).set(target, `${from} imports ${to}`))
}

function cyclesIn(graph: Graph): string[][] {
  const cycles: string[][] = []
  const done = new Set<string>()
  function visit(path: readonly string[]): void {
    const node = path[path.length - 1]
    if (done.has(node)) return
    for (const next of graph.get(node)?.keys() ?? []) {
      const circle = path.includes(next) ? [...path.slice(path.indexOf(next)), next] : undefined
      if (circle) cycles.push(circle.slice(1).map((to, index) => graph.get(circle[index])?.get(to) ?? ''))
      else visit([...path, next])
    }
    done.add(node)
  }
  for (const node of graph.keys()) visit([node])
  return cycles
}

const root = process.argv[2] ?? fileURLToPath(new URL('..', import.meta.url))
const graph: Graph = new Map()
for (const folder of readdirSync(root).filter((name) => SOURCE_FOLDERS.includes(name))) {
  for (const path of readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })) {
    if (!/\.tsx?$/.test(path)) continue
    const file = posix.join(folder, path.replaceAll('\\', '/'))
    for (const [, specifier] of readFileSync(join(root, file), 'utf8').matchAll(IMPORT)) {
      addImport(graph, file, posix.join(posix.dirname(file), specifier))
    }
  }
}
for (const cycle of cyclesIn(graph)) {
  console.error(`Folders import each other in a circle. Move what they share below both:\n  ${cycle.join('\n  ')}`)
  process.exitCode = 1
}
