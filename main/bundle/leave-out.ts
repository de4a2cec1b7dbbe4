import { readFile } from 'node:fs/promises'
import type { Plugin } from 'rolldown'
import { ownFile } from '../installation.ts'

/** A module that a release leaves out, and what to tell a game that asks for it after all. */
export interface UnusedPart {
  readonly file: string
  readonly refusal: string
  /** Its functions throw when called. Otherwise importing it throws, which only a dynamic import may do. */
  readonly isStatic?: boolean
  /**
   * It is used in every game, but has nothing to do in this one. Its classes stay, with methods that do nothing, and
   * so does its system, with no hooks.
   */
  readonly isIdle?: boolean
}

const EXPORT = /^export (?:async )?(function|class|const) (\w+)(?: = (-?[\d_.]+)$)?/gm
const METHOD = /^ {2}(?!constructor|if|for|while)(\w+)\(/gm
const SYSTEM_NAME = /defineCoreSystem.*\(\{\s+name: ('\w+')/

/** Puts a few lines in the place of each part, so that neither it nor what only it imports is bundled. */
export function leaveOut(parts: readonly UnusedPart[]): Plugin {
  const byFile = new Map(parts.map((part) => [ownFile(part.file), part]))
  const errorFile = JSON.stringify(ownFile('renderer/sim/errors/evenstep-error.ts'))
  return {
    name: 'evenstep:leave-out',
    async load(id) {
      const part = byFile.get(id)
      if (!part) return undefined
      const imports = `import { EvenstepError } from ${errorFile}`
      const refuse = `throw new EvenstepError(${JSON.stringify(part.refusal)})`
      if (!part.isStatic && !part.isIdle) return `${imports}; ${refuse}`
      // The compiler indents by four spaces, and ends statements.
      const text = await readFile(id, 'utf8')
      const source = id.endsWith('.js') ? text.replace(/^ {4}/gm, '  ').replace(/;\r?$/gm, '') : text
      const exports = Array.from(source.matchAll(EXPORT), ([, kind, name, number]) => {
        return `export const ${name} = ${number ?? (part.isIdle ? idleValue(kind, source) : undefined) ?? 'leftOut'}`
      })
      return [imports, `function leftOut() { ${refuse} }`, ...exports].join('\n')
    },
  }
}

function idleValue(kind: string, source: string): string | undefined {
  if (kind === 'class')
    return `class { ${Array.from(source.matchAll(METHOD), ([, name]) => `${name}() {}`).join(' ')} }`
  const name = kind === 'const' && SYSTEM_NAME.exec(source)?.[1]
  return name ? `{ name: ${name}, setup: () => new Proxy({}, { get: leftOut }) }` : undefined
}
