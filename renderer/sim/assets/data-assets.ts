import type { DataAssets } from '../api/assets.ts'
import { oneOf } from '../errors/check.ts'
import type { Assets, DataFile } from './assets.ts'

/** A game's `assets`. It hands out copies, so that what one run does to them never reaches a rewind or the next run. */
export function dataAssets({ data }: Assets): DataAssets {
  function contentOf(kind: DataFile['kind'], name: string): unknown {
    const file = data.get(name)
    if (file?.kind === kind) return file.content
    const known = [...data.keys()].filter((other) => data.get(other)?.kind === kind)
    return oneOf(`assets.${kind}`, `${kind} asset`, name, known)
  }
  return {
    text: (name) => contentOf('text', name) as string,
    json: (name) => JSON.parse(contentOf('json', name) as string),
    bytes: (name) => new Uint8Array(contentOf('bytes', name) as Uint8Array),
  }
}
