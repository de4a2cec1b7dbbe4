import { defineCoreSystem } from '../../core/world/core-system.ts'
import { emptyView } from '../../picture/empty-picture.ts'
import { GameCamera, type SavedCamera } from './game-camera.ts'

interface Cameras {
  /** The main one, which is the first of `all`. */
  readonly camera: GameCamera
  readonly all: readonly GameCamera[]
  /** The cameras as the game's `setup` left them, with which each scene starts. */
  homes: readonly (SavedCamera | undefined)[]
}

interface SavedEntry {
  readonly camera: SavedCamera
  readonly home: SavedCamera | undefined
}

/** The schema of the cameras in a saved game: the main one, and any others by name. */
interface SavedCameras extends SavedEntry {
  readonly others?: ReadonlyMap<string, SavedEntry>
}

/** A game's `camera` and `cameras`. It comes after all that moves entities. */
export const cameraSystem = defineCoreSystem<Cameras, SavedCameras>({
  name: 'camera',
  setup({ table, picture, settings }) {
    const all = Array.from(settings.cameras, ([name, options], index) => {
      const view = Object.assign(index === 0 ? picture : emptyView(), options)
      if (index > 0) picture.otherViews.push(view)
      return new GameCamera(name, table, view, settings.size)
    })
    return { camera: all[0], all, homes: [] }
  },
  lateTick: step,
  frozenTick: step,
  settle(_, { all }) {
    for (let index = 0; index < all.length; index++) all[index].settle()
  },
  enterScene(state) {
    state.homes = state.all.map((camera, index) => state.homes[index] ?? camera.save())
    for (const [index, camera] of state.all.entries()) camera.load(state.homes[index] as SavedCamera, true)
  },
  save({ all, homes }) {
    const [[, main], ...others] = all.map(
      (camera, at) => [camera.name, { camera: camera.save(), home: homes[at] }] as const,
    )
    return others.length > 0 ? { ...main, others: new Map(others) } : main
  },
  load(_, saved, state, { interpolated }) {
    // A camera that the game has gained since it was saved stays as it is.
    const entries = state.all.map(({ name }, index) => (index === 0 ? saved : saved?.others?.get(name)))
    state.homes = entries.map((entry) => entry?.home)
    for (const [index, camera] of state.all.entries()) camera.restore(entries[index]?.camera, interpolated)
  },
})

function step({ dt }: { readonly dt: number }, { all }: Cameras): void {
  for (let index = 0; index < all.length; index++) all[index].step(dt)
}
