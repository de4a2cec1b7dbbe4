import { defineCoreSystem } from '../../core/world/core-system.ts'
import { cameraSystem } from '../camera/system.ts'
import { AudioCommands, type LastingSounds, type SoundCommand } from './audio-commands.ts'

/** A game's `audio`. It saves what goes on sounding: the music and the loops. */
export const audioSystem = defineCoreSystem<AudioCommands, LastingSounds>({
  name: 'audio',
  setup: (core) => new AudioCommands(core.assets, core.use(cameraSystem).camera, core.settings.size),
  leaveScene: (audio) => audio.leaveScene(),
  save: (audio) => audio.save(),
  load: (_, saved, audio) => saved && audio.load(saved),
  // A sound that the game no longer has is no reason to refuse a save.
  decode(_, { music, fadeSeconds, loops }, { assets }) {
    const isKnown = ({ sound }: SoundCommand): boolean => assets.sounds.has(sound)
    return { music: music && isKnown(music) ? music : undefined, fadeSeconds, loops: loops.filter(isKnown) }
  },
  rename({ music, loops }, kind, from, to) {
    for (const command of [music, ...loops])
      if (kind === 'asset' && command?.sound === from) Object.assign(command, { sound: to })
  },
})
