import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Selector } from 'lightningcss'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { mediaTypeOf } from '../serving/media-types.ts'

const IN_VIEW: Selector[number] = {
  type: 'pseudo-class',
  kind: 'where',
  selectors: [[{ type: 'class', name: 'es-view' }]],
}
const NOT_A_FILE = /^([a-z][a-z0-9+.-]+:|#)/i

/** A view's style sheet as one text, with what it imports and the files that it names. Its rules hold only in views. */
export async function viewStyles(file: string, onRead: (file: string) => void): Promise<string> {
  const read = (path: string): Buffer => {
    onRead(path)
    return readFileSync(path)
  }
  try {
    const { code, dependencies } = await (await import('lightningcss')).bundleAsync({
      filename: file,
      minify: true,
      analyzeDependencies: true,
      resolver: { read: (path) => new TextDecoder().decode(read(path)) },
      visitor: { Selector: scoped },
    })
    let text = code.toString()
    for (const dependency of dependencies ?? []) {
      if (dependency.type !== 'url') continue
      const { url, placeholder, loc } = dependency
      const path = resolve(dirname(loc.filePath), decodeURI(url.replace(/[?#].*/, '')))
      const inlined = NOT_A_FILE.test(url) ? url : `data:${mediaTypeOf(path)};base64,${read(path).toString('base64')}`
      text = text.replaceAll(placeholder, () => inlined.replace(/["\\]/g, '\\$&'))
    }
    return text
  } catch (error) {
    const {
      fileName = file,
      loc,
      code,
      path,
    } = error as { fileName?: string; loc?: { line: number; column: number }; code?: string; path?: string }
    const cause = code === 'ENOENT' ? `${path} is missing. Mend the path.` : messageOf(error)
    throw new EvenstepError(`${fileName}${loc ? `:${loc.line}:${loc.column}` : ''}: ${cause}`)
  }
}

/** `button` becomes a button in a view, and `:root`, `html` and `body` become the view's element. */
function scoped(selector: Selector): Selector {
  const [first, ...rest] = selector
  const isOurs =
    first.type === 'class' ? first.name.startsWith('es-') : first.type === 'attribute' && first.name === 'data-view'
  if (isOurs || JSON.stringify(selector).includes('"type":"nesting"')) return selector
  const isRoot =
    first.type === 'type' ? /^(html|body)$/.test(first.name) : first.type === 'pseudo-class' && first.kind === 'root'
  return isRoot ? [IN_VIEW, ...rest] : [IN_VIEW, { type: 'combinator', value: 'descendant' }, ...selector]
}
