import { defineCoreSystem } from '../../core/world/core-system.ts'
import { cameraSystem } from '../camera/system.ts'
import { AudioCommands } from './audio-commands.ts'
import { Listener } from './listener.ts'
import type { LastingSounds, SoundCommand } from './sound-command.ts'

/** A game's `audio`. It saves what goes on sounding: the music, the loops, and any loops that follow entities. */
export const audioSystem = defineCoreSystem<AudioCommands, LastingSounds>({
  name: 'audio',
  setup: (core) =>
    new AudioCommands(core.assets, new Listener(core.use(cameraSystem).camera, core.settings.size, core.table)),
  removeEntity: (audio, slot) => audio.removeEntity(slot),
  leaveScene: (audio) => audio.leaveScene(),
  save: (audio) => audio.save(),
  load: (_, saved, audio) => saved && audio.load(saved),
  // A sound that the game no longer has is no reason to refuse a save.
  decode(_, { music, fadeSeconds, loops, sources }, { assets }, { records }) {
    const isKnown = ({ sound, slot }: SoundCommand): boolean =>
      assets.sounds.has(sound) && (slot === undefined || records[slot] !== undefined)
    return {
      music: music && isKnown(music) ? music : undefined,
      fadeSeconds,
      loops: loops.filter(isKnown),
      sources: sources?.filter(isKnown),
    }
  },
  rename({ music, loops, sources = [] }, kind, from, to) {
    for (const command of [music, ...loops, ...sources])
      if (kind === 'asset' && command?.sound === from) Object.assign(command, { sound: to })
  },
})
