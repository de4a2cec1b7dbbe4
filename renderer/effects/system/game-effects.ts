import type { Entity } from '../../sim/api/entity.ts'
import type { Core } from '../../sim/core/world/core.ts'
import { flag, oneOf, options, refuse } from '../../sim/errors/check.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import { parseColour } from '../../sim/picture/colour.ts'
import type { Layer } from '../../sim/picture/picture.ts'
import type { CheckedShader } from '../shaders/define-shader.ts'
import type { AmbientOptions, Effects, FadeOptions, LightOptions, ShaderTarget } from './effects-api.ts'
import { Lights, type SavedLight, writeRgb } from './lights.ts'
import { type SavedFade, SceneFade } from './scene-fade.ts'
import { type SavedShaderUse, ShaderUses, type TargetKey } from './shader-uses.ts'
import { ShadowCasters } from './shadow-casters.ts'
import { Tracked } from './tracked.ts'

/** The schema of a layer's ambient light in a saved game. */
export interface SavedAmbient {
  readonly layer: string
  /** Red, green and blue from 0 to 1. */
  readonly colour: readonly number[]
  readonly alone: boolean
  readonly inScene: boolean
}

/** The schema of the effects in a saved game. */
export interface SavedEffects {
  readonly ambients: readonly SavedAmbient[]
  readonly lights: readonly SavedLight[]
  /** The slots of bodies that cast no shadow. */
  readonly transparent: readonly number[]
  readonly shaders: readonly SavedShaderUse[]
  readonly fade: SavedFade | undefined
}

interface Ambient {
  readonly tracked: Tracked
  readonly alone: boolean
  readonly inScene: boolean
}

/** The state of the effects system, which is also what a game is given. */
export class GameEffects implements Effects {
  /** By layer. It is replaced when one is added or removed. */
  ambients: ReadonlyMap<string, Ambient> = new Map()
  readonly lights: Lights = new Lights()
  readonly casters: ShadowCasters
  readonly uses: ShaderUses
  readonly fade: SceneFade = new SceneFade()
  readonly #core: Core
  /** The layers that are known to have a depth of their own. */
  readonly #separate: Set<unknown> = new Set()

  constructor(core: Core, shaders: ReadonlyMap<string, CheckedShader>) {
    this.#core = core
    this.casters = new ShadowCasters(core.settings.size)
    this.uses = new ShaderUses(shaders)
  }

  get fading(): boolean {
    return this.fade.state !== undefined
  }

  setAmbient(layer: string, colour: string | undefined, given?: AmbientOptions): void {
    const call = 'setAmbient'
    this.#checkLayer(call, layer)
    if (given !== undefined) options(call, '', given, ['alone'])
    let ambient = this.ambients.get(layer)
    const alone = flag(call, 'alone', given?.alone ?? ambient?.alone ?? false)
    if (colour === undefined) {
      if (ambient) this.ambients = new Map([...this.ambients].filter(([name]) => name !== layer))
      return
    }
    const rgba = parseColour(call, 'colour', colour)
    if (ambient?.alone !== alone) {
      ambient = { tracked: ambient?.tracked ?? new Tracked(3), alone, inScene: ambient?.inScene ?? this.#core.inScene }
      this.ambients = new Map(this.ambients).set(layer, ambient)
    }
    writeRgb(rgba, ambient.tracked.values)
  }

  setLight(entity: Entity, changes: LightOptions | undefined): void {
    const slot = this.#core.table.slotOf('setLight', 'its first argument', entity)
    if (changes === undefined) this.lights.remove(slot)
    else this.lights.set('setLight', slot, this.#core.picture.ids[slot], changes)
  }

  setCastsShadow(entity: Entity, casts: boolean): void {
    const slot = this.#core.table.slotOf('setCastsShadow', 'its first argument', entity)
    if (flag('setCastsShadow', 'its second argument', casts)) this.casters.transparent.delete(slot)
    else this.casters.transparent.add(slot)
  }

  setShader(target: ShaderTarget, name: string, uniforms: object = {}): void {
    const key = this.#keyOf('setShader', target)
    // A shader on an entity lasts as long as the entity does.
    this.uses.set('setShader', key, name, uniforms, this.#core.inScene && typeof key !== 'number')
  }

  removeShader(target: ShaderTarget, name: string): void {
    this.uses.remove('removeShader', this.#keyOf('removeShader', target), name)
  }

  fadeTo(scene: string, given: FadeOptions = {}): void {
    this.fade.start(scene, given, [...this.#core.settings.scenes.keys()])
  }

  cancelFade(): void {
    this.fade.cancel()
  }

  removeEntity(slot: number): void {
    this.lights.remove(slot)
    this.casters.transparent.delete(slot)
    this.uses.removeTarget(slot)
  }

  leaveScene(): void {
    this.ambients = new Map([...this.ambients].filter(([, { inScene }]) => !inScene))
    this.uses.leaveScene()
  }

  save(): SavedEffects {
    return {
      ambients: Array.from(this.ambients, ([layer, { tracked, ...rest }]) => ({
        layer,
        colour: [...tracked.values],
        ...rest,
      })),
      lights: this.lights.save(),
      transparent: [...this.casters.transparent],
      shaders: this.uses.save(),
      fade: this.fade.state,
    }
  }

  /** Passes over what is on a layer that the game no longer has. */
  load(saved: SavedEffects, interpolated: boolean): void {
    const { settings, picture } = this.#core
    const exists = (target: TargetKey): boolean => typeof target !== 'string' || settings.layers.has(target)
    const ambients = new Map<string, Ambient>()
    for (const { layer, colour, alone, inScene } of saved.ambients.filter(({ layer }) => exists(layer))) {
      const tracked = new Tracked(3, interpolated ? this.ambients.get(layer)?.tracked : undefined)
      tracked.values.set(colour)
      ambients.set(layer, { tracked, alone, inScene })
    }
    this.ambients = ambients
    this.lights.load(saved.lights, picture.ids, interpolated)
    this.casters.transparent.clear()
    for (const slot of saved.transparent) this.casters.transparent.add(slot)
    this.uses.load(
      saved.shaders.filter(({ target }) => exists(target)),
      interpolated,
    )
    this.fade.load(saved.fade, [...settings.scenes.keys()], interpolated)
  }

  #keyOf(call: string, target: ShaderTarget): TargetKey {
    if (target === 'picture') return null
    if (typeof target !== 'object' || target === null) {
      return refuse(call, 'its target', "an entity, 'picture' or a layer as { layer: 'main' }", target)
    }
    if (!('layer' in target)) return this.#core.table.slotOf(call, 'its target', target)
    this.#checkLayer(call, target.layer)
    return target.layer
  }

  /** Layers of one depth are drawn mixed, so none of them can be treated as a whole. */
  #checkLayer(call: string, name: string): void {
    if (this.#separate.has(name)) return
    const { layers } = this.#core.settings
    const { depth } = layers.get(oneOf(call, 'layer', name, [...layers.keys()])) as Layer
    const [other] = [...layers].find(([each, layer]) => each !== name && layer.depth === depth) ?? []
    if (other === undefined) this.#separate.add(name)
    else throw new EvenstepError(`${call}: the layers '${name}' and '${other}' have the same depth. Give each its own.`)
  }
}
