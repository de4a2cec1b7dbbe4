import { defineCoreSystem } from '../../core/world/core-system.ts'
import { physicsSystem } from '../physics/system.ts'
import { GameSaves } from './game-saves.ts'

/** A game's `saves`. The slots are outside the game, so neither a rewind nor a restore changes them. */
export const savesSystem = defineCoreSystem<GameSaves>({
  name: 'saves',
  setup: (core) => new GameSaves(core, () => core.use(physicsSystem).bodies.adapter),
  publish: (_, saves) => saves.finishSaving(),
})
