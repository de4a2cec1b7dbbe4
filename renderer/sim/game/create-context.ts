import type { Context } from '../api/context.ts'
import { dataAssets } from '../assets/data-assets.ts'
import { gameSystemState } from '../core/snapshots/game-system.ts'
import type { Core } from '../core/world/core.ts'
import { TickInput } from '../input/tick-input.ts'
import { audioSystem } from '../systems/audio/system.ts'
import { cameraSystem } from '../systems/camera/system.ts'
import { hostSystem } from '../systems/host/system.ts'
import { TickPreferences } from '../systems/preferences/tick-preferences.ts'
import { savesSystem } from '../systems/saves/system.ts'
import { scenesSystem } from '../systems/scenes/system.ts'
import { timersSystem } from '../systems/timers/system.ts'
import { tweensSystem } from '../systems/tweens/system.ts'
import { viewsOf } from '../systems/views/views.ts'
import { GameWorld } from './game-world.ts'

/** What a game's code sees of the core and the systems. */
export function createContext(core: Core): Context & { dt: number } {
  const { settings, origin } = core
  const { camera, all } = core.use(cameraSystem)
  const audio = core.use(audioSystem)
  const input = new TickInput(settings.input, camera, core.inputFrame, (command) =>
    audio.request({ type: 'rumble', ...command }),
  )
  const preferences = new TickPreferences(input, audio, settings)
  return {
    world: new GameWorld(core),
    input,
    dt: 1 / settings.tickRate,
    random: () => core.random.next(),
    camera,
    cameras: Object.fromEntries(all.map((each) => [each.name, each])),
    time: core.time,
    timers: core.use(timersSystem),
    tween: (target, to, options) => core.use(tweensSystem).startOnData(target, to, options),
    audio,
    saves: core.use(savesSystem),
    host: core.use(hostSystem),
    preferences,
    translate: preferences.words.translate,
    assets: dataAssets(core.assets),
    views: viewsOf(core),
    scenes: core.use(scenesSystem),
    app: {
      quit: () => origin.callbacks.request('quit'),
      toggleFullScreen: () => origin.callbacks.request('toggleFullScreen'),
      openMenu: () => origin.callbacks.request('openMenu'),
    },
    use: (system) => gameSystemState(core, system) as never,
  }
}
