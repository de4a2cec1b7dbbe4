import { join } from 'node:path'
import type { Plugin } from 'rolldown'
import { ownFile } from '../installation.ts'

/**
 * Finds matter-js and planck for a game with physics code of its own. The game and `evenstep/matter` must share one
 * copy, as plugins change it. That is the game's if the game has one installed, and else Evenstep's.
 */
export function physicsLibraries(gameFolder: string): Plugin {
  return {
    name: 'evenstep:physics-libraries',
    resolveId: {
      filter: { id: /^(matter-js|planck)$/ },
      async handler(id, _importer, { kind }) {
        const theGames = await this.resolve(id, join(gameFolder, 'game.js'), { kind })
        return theGames ?? this.resolve(id, ownFile('renderer/index.ts'), { kind })
      },
    },
  }
}
