import { requireMatch } from '../../core/snapshots/stored-entities.ts'
import { defineCoreSystem } from '../../core/world/core-system.ts'
import { physicsSystem } from '../physics/system.ts'
import { Characters } from './characters.ts'
import { type CharacterSettings, checkCharacter } from './check-character.ts'
import type { SavedCharacter } from './saved-character.ts'

const BYTES_A_CHARACTER = 400

/** The character controller. It comes before physics in the list, so it moves after the step and before sensors look. */
export const charactersSystem = defineCoreSystem<Characters, readonly SavedCharacter[]>({
  name: 'characters',
  setup(core) {
    const { bodies } = core.use(physicsSystem)
    return new Characters(bodies, bodies.space, (slot) => core.table.handleAt(slot))
  },
  step: ({ dt }, characters) => characters.placeProxies(dt),
  lateTick: (core, characters) => characters.move(core.dt, core.use(physicsSystem).bodies.tracker),
  checkSpawn(_, __, spawn) {
    if (spawn.options.character === undefined) return undefined
    spawn.controlled = true
    return checkCharacter(spawn.call, spawn.options.character)
  },
  addEntity: (characters, slot, settings: CharacterSettings) => characters.add(slot, settings),
  removeEntity: (characters, slot) => characters.forget(slot),
  teleported: (_, characters, slot) => characters.teleported(slot),
  save(characters, how) {
    const saved = characters.save()
    how.bytes += BYTES_A_CHARACTER * saved.length
    return saved
  },
  load: (_, saved, characters) => characters.load(saved ?? []),
  decode(call, stored, _, { records }) {
    requireMatch(
      call,
      'characters',
      stored.every(({ slot }) => records[slot]?.shape),
    )
    return stored
  },
})
