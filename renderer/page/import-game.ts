import { decode, type SourceMapMappings } from '@jridgewell/sourcemap-codec'

interface GameMap {
  readonly sources: readonly string[]
  readonly mappings: string
  decoded?: SourceMapMappings
}

/** V8 lets a program write its own stacks. */
interface StackHook {
  prepareStackTrace?(error: Error, frames: readonly unknown[]): string
}

/** Firefox has no such hook, but reads every stack through this. In Safari a stack names the bundle. */
const readStack = Object.getOwnPropertyDescriptor(Error.prototype, 'stack')?.get

export type ImportGame = (url: string) => Promise<{ default: unknown }>

/**
 * Returns a function that imports a game's bundle by its full URL. From then on, the frames of that bundle in any
 * stack of this thread name the author's own file and line, as `tick (game.ts:12:5)`.
 */
export function gameImporter(): ImportGame {
  const maps = new Map<string, GameMap>()
  const mapFrame = (frame: unknown): string =>
    String(frame).replace(/([^\s(]+):(\d+):(\d+)/, (whole, url, line, column) => {
      const map = maps.get(url)
      return (map && placeIn(map, Number(line) - 1, Number(column) - 1)) ?? whole
    })
  const stackOf = (error: Error, frames: readonly unknown[]): string =>
    [error, ...frames.map(mapFrame)].join('\n    at ')
  ;(Error as StackHook).prepareStackTrace = stackOf
  if (readStack) {
    Object.defineProperty(Error.prototype, 'stack', {
      get(this: Error): string {
        const stack: string = readStack.call(this)
        // Firefox writes a frame as `tick@url:12:5`, and leaves the message out.
        const frames = [...stack.matchAll(/^([^@\n]*)@(.+:\d+)$/gm)].map(([, name, url]) =>
          name ? `${name} (${url})` : url,
        )
        return frames.length > 0 ? stackOf(this, frames) : stack
      },
    })
  }

  return async (url) => {
    // First, as the module may throw while it loads. A game whose map has been deleted still runs.
    await fetch(url.replace(/\.js(?=\?|$)/, '.js.map'))
      .then(async (response) => maps.set(url, await response.json()))
      .catch(() => {})
    return import(url)
  }
}

/** Lines and columns count from 0 in a map, and from 1 in a stack. */
function placeIn(map: GameMap, line: number, column: number): string | undefined {
  map.decoded ??= decode(map.mappings)
  const segments = map.decoded[line] ?? []
  const segment = segments.findLast(([start]) => start <= column) ?? segments[0]
  if (!segment || segment.length === 1) return undefined
  return `${map.sources[segment[1]]}:${segment[2] + 1}:${segment[3] + 1}`
}
