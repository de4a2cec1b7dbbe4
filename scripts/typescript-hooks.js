import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { transformSync } from 'rolldown/utils'

/** The package's own name stands for its source here, as it does in the tests and the type checker. */
const SOURCES = new Map([
  ['evenstep', '../renderer/index.ts'],
  ['evenstep/adapter', '../physics-adapters/index.ts'],
  ['evenstep/conformance', '../conformance/index.ts'],
  ['evenstep/effects', '../renderer/effects/index.ts'],
  ['evenstep/physics', '../renderer/own-physics/index.ts'],
  ['evenstep/matter', '../renderer/own-physics/matter/index.ts'],
  ['evenstep/planck', '../renderer/own-physics/planck/index.ts'],
  ['evenstep/testing', '../main/testing/index.ts'],
])

export function resolve(specifier, context, next) {
  const source = SOURCES.get(specifier)
  return next(source ? new URL(source, import.meta.url).href : specifier, context)
}

export function load(url, context, next) {
  if (!url.startsWith('file:') || !url.endsWith('.ts')) return next(url, context)
  const file = fileURLToPath(url)
  const { code, map, errors } = transformSync(file, readFileSync(file, 'utf8'), { sourcemap: true, tsconfig: false })
  if (errors.length > 0) throw new SyntaxError(errors[0].message)
  const encoded = Buffer.from(JSON.stringify({ version: 3, sources: [url], names: [], mappings: map.mappings }))
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${encoded.toString('base64')}`
  return { format: 'module', source, shortCircuit: true }
}
