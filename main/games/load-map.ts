import { dirname, relative, sep } from 'node:path'
import type { Game } from '../../renderer/sim/api/game.ts'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { mapViewer } from '../../renderer/sim/systems/tiles/map-viewer.ts'
import { folderReader } from './folder-reader.ts'

export interface LoadedMap {
  /** A game that shows the map. */
  readonly game: Game
  /** What stands for that game's folder, and the map's path from there. */
  readonly folder: string
  readonly path: string
}

/** A map by itself has no game's folder. The nearest one that holds its tilesets and images too stands in. */
export async function loadMap(file: string, mode: 'play' | 'shot', folder: string = dirname(file)): Promise<LoadedMap> {
  const path = relative(folder, file).replaceAll(sep, '/')
  try {
    return { game: await mapViewer(path, folderReader(folder), mode), folder, path }
  } catch (error) {
    if (dirname(folder) === folder || !messageOf(error).includes("is outside the game's folder")) throw error
    return loadMap(file, mode, dirname(folder))
  }
}
