import { isBuiltin } from 'node:module'
import { stripVTControlCharacters } from 'node:util'
import { type InputOptions, type OutputOptions, type RolldownOutput, type RollupError, rolldown } from 'rolldown'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { box2dBinaries } from './box2d-binaries.ts'

/** Bundles to disk or to memory. A failure is one error that names the file and the line. */
export async function runBundler(
  how: 'write' | 'generate',
  input: InputOptions,
  output: OutputOptions,
): Promise<RolldownOutput['output']> {
  const unresolved: RollupError[] = []
  // By itself the bundler only warns of a package that it cannot find, and leaves the import to fail in the page.
  const onLog: InputOptions['onLog'] = (_level, log) => {
    if (log.code === 'UNRESOLVED_IMPORT') unresolved.push(log)
  }
  const bundle = await rolldown({ ...input, onLog, plugins: [input.plugins, box2dBinaries()] })
  try {
    const result = await bundle[how](output)
    if (unresolved.length > 0) throw unresolved[0]
    return result.output
  } catch (error) {
    throw explain((error as { errors?: RollupError[] }).errors?.[0] ?? (error as RollupError))
  } finally {
    await bundle.close()
  }
}

/** The source files of which some code is in the output. */
export function sourcesOf(output: RolldownOutput['output']): string[] {
  const modules = output.flatMap((file) => (file.type === 'chunk' ? Object.entries(file.modules) : []))
  const assets = output.flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []))
  return [...modules.filter(([, { renderedLength }]) => renderedLength > 0).map(([id]) => id), ...assets]
}

function explain({ message, code, exporter, id, loc }: RollupError): EvenstepError {
  const text = stripVTControlCharacters(message).replace(/^\[\w+\] (Error: |Warning: )?/, '')
  const advice = code === 'UNRESOLVED_IMPORT' && exporter ? `. ${adviceOn(exporter)}` : ''
  if (!id || !loc) return new EvenstepError(text.trim() + advice)
  // After its first line comes a drawing of the code, which the place makes needless.
  return new EvenstepError(`${id}:${loc.line}:${loc.column + 1}: ${text.split('\n')[0]}${advice}`)
}

function adviceOn(missing: string): string {
  if (missing.startsWith('react/jsx'))
    return `Install React, or for Preact set "jsxImportSource": "preact" in tsconfig.json.`
  if (missing.startsWith('evenstep/'))
    return "A game can import 'evenstep', and from it '/adapter', '/effects', '/matter', '/physics' and '/planck'."
  if (isBuiltin(missing))
    return "A game runs in a page, without Node's modules. Declare its files under 'assets', or use a host module."
  return /^[./]/.test(missing) ? 'Mend the path.' : 'Install it with npm.'
}
