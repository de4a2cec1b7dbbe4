import { copyData } from '../../core/data/unflatten.ts'
import { defineCoreSystem } from '../../core/world/core-system.ts'
import { oneOf } from '../../errors/check.ts'
import { type SavedScenes, SceneManager } from './scene-manager.ts'

/** The game's own functions and state, and its scenes. */
export const scenesSystem = defineCoreSystem<SceneManager, SavedScenes>({
  name: 'scenes',
  setup: (core) => new SceneManager(core),
  start: (_, scenes) => scenes.start(),
  update: (_, scenes) => scenes.tick(),
  endTick: (_, scenes) => scenes.changeScene(),
  teardown: (_, scenes) => scenes.teardown(),
  save: ({ state, current, sceneState }) => ({ state, current, sceneState }),
  load: (_, saved, scenes) => scenes.load(saved as SavedScenes),
  restored(_, scenes, version) {
    if (version !== undefined) scenes.restored(version)
  },
  listData: ({ state, sceneState }, roots) => roots.push(state, sceneState),
  nameData: ({ state, sceneState }, names) => Object.assign(names, { state, scene: sceneState }),
  // A rewind writes into the objects that the game holds, so what is to stay as it is has to be copied first.
  keep({ settings }, scenes, fields, inPlace) {
    const { current } = scenes
    const kept = [pick(scenes.state, fields), pick(scenes.sceneState, fields)]
    const [state, sceneState] = inPlace ? copyData('time.rewind', kept, settings.classes) : kept
    return () => {
      if (isObject(scenes.state)) Object.assign(scenes.state, state)
      if (isObject(scenes.sceneState) && scenes.current === current) Object.assign(scenes.sceneState, sceneState)
    }
  },
  decode(call, stored, { settings }) {
    if (stored.current !== undefined) oneOf(call, 'scene', stored.current, [...settings.scenes.keys()])
    return stored
  },
  rename(stored, kind, from, to) {
    if (kind === 'scene' && stored.current === from) stored.current = to
  },
})

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

function pick(state: unknown, fields: readonly string[]): object {
  return isObject(state)
    ? Object.fromEntries(fields.filter((field) => Object.hasOwn(state, field)).map((field) => [field, state[field]]))
    : {}
}
