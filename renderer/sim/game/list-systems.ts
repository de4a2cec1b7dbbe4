// The order of a tick. Each phase runs down this list: `update`, `tick`, `step`, `lateTick`, `endTick`, `publish`.
import type { AnySystem } from '../core/world/system-list.ts'
import { animationSystem } from '../systems/animation/system.ts'
import { audioSystem } from '../systems/audio/system.ts'
import { cameraSystem } from '../systems/camera/system.ts'
import { charactersSystem } from '../systems/characters/system.ts'
import { fieldsSystem } from '../systems/fields/system.ts'
import { hostSystem } from '../systems/host/system.ts'
import { lifetimesSystem } from '../systems/lifetimes/system.ts'
import { particlesSystem } from '../systems/particles/system.ts'
import { physicsSystem } from '../systems/physics/system.ts'
import { savesSystem } from '../systems/saves/system.ts'
import { scenesSystem } from '../systems/scenes/system.ts'
import { tilesSystem } from '../systems/tiles/system.ts'
import { timersSystem } from '../systems/timers/system.ts'
import { tweensSystem } from '../systems/tweens/system.ts'

export function listSystems(ofGame: readonly AnySystem[]): readonly AnySystem[] {
  return [
    lifetimesSystem,
    tweensSystem,
    fieldsSystem,
    charactersSystem,
    physicsSystem,
    tilesSystem,
    ...ofGame,
    animationSystem,
    particlesSystem,
    timersSystem,
    cameraSystem,
    audioSystem,
    scenesSystem,
    savesSystem,
    hostSystem,
  ]
}
