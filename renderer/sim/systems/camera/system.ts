import { defineCoreSystem } from '../../core/world/core-system.ts'
import { GameCamera, type SavedCamera } from './game-camera.ts'

interface Cameras<Camera> {
  readonly camera: Camera
  /** The camera as the game's `setup` left it, with which each scene starts. */
  home: SavedCamera | undefined
}

/** A game's `camera`. It comes after all that moves entities. */
export const cameraSystem = defineCoreSystem<Cameras<GameCamera>, Cameras<SavedCamera>>({
  name: 'camera',
  setup: ({ table, settings }) => ({ camera: new GameCamera(table, settings.size), home: undefined }),
  lateTick: ({ dt }, { camera }) => camera.step(dt),
  frozenTick: ({ dt }, { camera }) => camera.step(dt),
  settle: (_, { camera }) => camera.settle(),
  enterScene(state) {
    state.home ??= state.camera.save()
    state.camera.load(state.home, true)
  },
  save: ({ camera, home }) => ({ camera: camera.save(), home }),
  load({ picture, table }, saved, state, { interpolated }) {
    if (!saved) return
    const { camera } = state
    state.home = saved.home
    camera.load(saved.camera, false)
    camera.publish()
    if (!interpolated || camera.resetTick > table.tick) picture.previousCamera.set(picture.camera)
    camera.resetTick = Math.min(camera.resetTick, table.tick)
  },
})
