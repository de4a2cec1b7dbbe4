import type { System } from '../sim/api/system.ts'
import { defineCoreSystem } from '../sim/core/world/core-system.ts'
import { record, refuse } from '../sim/errors/check.ts'
import { EFFECTS } from './data/effects-picture.ts'
import { createCompositors } from './painting/create-compositors.ts'
import { checkShader } from './shaders/define-shader.ts'
import { flash } from './shaders/ready-shaders.ts'
import type { Effects, Shaders } from './system/effects-api.ts'
import { EffectsPublisher } from './system/effects-publisher.ts'
import { GameEffects, type SavedEffects } from './system/game-effects.ts'
import { FADE_SHADER } from './system/scene-fade.ts'

/** About what a light or a shader takes in a snapshot. */
const BYTES_PER_ENTRY = 160
const NOTHING: SavedEffects = { ambients: [], lights: [], transparent: [], shaders: [], fade: undefined }

/**
 * Makes the system of lights, shaders and fades. List it in the game's `systems`, and reach it by `context.use`.
 * `shaders` are those that the game may use. Where a target has several, they run in this order.
 */
export function defineEffects<Listed extends Shaders = Record<never, never>>(
  shaders?: Listed,
): System<Effects<Listed>> {
  const call = 'defineEffects'
  const entries = Object.entries(record(call, 'its argument', shaders ?? {}))
  if (shaders && Object.hasOwn(shaders, FADE_SHADER)) refuse(call, 'a shader', 'another name', FADE_SHADER)
  const listed = new Map(entries.map(([name, shader]) => [name, checkShader(`${call}, shader '${name}'`, shader)]))
  const publishers = new WeakMap<GameEffects, EffectsPublisher>()
  const system = defineCoreSystem<GameEffects, SavedEffects>({
    name: EFFECTS,
    setup(core) {
      const effects = new GameEffects(core, listed)
      publishers.set(effects, new EffectsPublisher())
      return effects
    },
    tick: ({ dt, context }, { fade }) => fade.step(dt, context.scenes),
    frozenTick: ({ dt, context }, { fade }) => fade.step(dt, context.scenes),
    publish: (core, effects) => publishers.get(effects)?.publish(core, effects),
    removeEntity: (effects, slot) => effects.removeEntity(slot),
    leaveScene: (effects) => effects.leaveScene(),
    save(effects, how) {
      const saved = effects.save()
      how.bytes += BYTES_PER_ENTRY * (saved.lights.length + saved.shaders.length)
      return saved
    },
    nameData(effects, names) {
      names.systems[EFFECTS] = effects.save()
    },
    load: (_, saved, effects, { interpolated }) => effects.load(saved ?? NOTHING, interpolated),
    decode(call, stored, _, { records }) {
      const slots = [...stored.lights.map(({ slot }) => slot), ...stored.shaders.map(({ target }) => target)]
      const isWhole = slots.every((slot) => typeof slot !== 'number' || records[slot])
      return isWhole ? stored : refuse(call, 'its effects', 'to match its entities', '…')
    },
  })
  const compositor = createCompositors(new Map(listed).set(FADE_SHADER, checkShader(call, flash)))
  return Object.assign(system, { compositor }) as unknown as System<Effects<Listed>>
}
