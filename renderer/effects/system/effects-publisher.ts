import type { Core } from '../../sim/core/world/core.ts'
import type { Layer } from '../../sim/picture/picture.ts'
import type { physicsSystem } from '../../sim/systems/physics/system.ts'
import { type AppliedShader, EFFECTS, type EffectsPicture } from '../data/effects-picture.ts'
import type { GameEffects } from './game-effects.ts'
import { FADE_SHADER } from './scene-fade.ts'
import type { TargetKey } from './shader-uses.ts'
import type { Tracked } from './tracked.ts'

/** Physics is found by its name, so that a game's bundle does not get a second copy of it. */
const PHYSICS = { name: 'physics' } as typeof physicsSystem
const WORLD: Layer = {
  name: 'main',
  depth: 0,
  parallax: [1, 1],
  fixed: false,
  blended: true,
  sortsByY: false,
  clip: undefined,
}

/** Writes the effects' draw data at the end of each tick. Its lists are made again only when something is added or removed. */
export class EffectsPublisher {
  private readonly data: EffectsPicture = {
    time: { current: new Float64Array(1), previous: new Float64Array(1) },
    world: WORLD,
    isLit: false,
    layers: [],
    looks: [],
    picture: [],
    lights: [],
    staticEdges: new Float64Array(0),
    casters: [],
    casterCount: 0,
  }
  /** Those of ambient lights and shaders. */
  private tracked: readonly Tracked[] = []
  /** What the lists were made from. */
  private ambients: unknown
  private lights: unknown
  private usesRevision: number = -1
  private fade: Tracked | undefined

  publish(core: Core, effects: GameEffects): void {
    const { data } = this
    const { picture } = core
    const fade = effects.fade.publish() ? effects.fade.tracked : undefined
    if (effects.ambients !== this.ambients || effects.uses.revision !== this.usesRevision || fade !== this.fade) {
      this.list(core, effects, fade)
    }
    const lights = effects.lights.list
    if (lights !== this.lights)
      data.lights = lights.map(({ slot, shadows, tracked }) => ({ slot, shadows, ...tracked.shown }))
    this.lights = lights
    for (let index = 0; index < lights.length; index++) {
      lights[index].tracked.publish()
      data.lights[index].shadows = lights[index].shadows
    }
    for (let index = 0; index < this.tracked.length; index++) this.tracked[index].publish()
    // Time jumps at a restore, and no frame is to show the way there.
    const { current, previous } = data.time
    previous[0] = Math.abs(picture.seconds - current[0]) > 2 * core.dt ? picture.seconds : current[0]
    current[0] = picture.seconds
    effects.casters.publish(picture, core.use(PHYSICS).bodies.space, data)
    picture.systems[EFFECTS] = data
  }

  private list({ settings }: Core, { ambients, uses }: GameEffects, fade: Tracked | undefined): void {
    const { data } = this
    const shadersOn = (target: TargetKey): AppliedShader[] =>
      (uses.byTarget.get(target) ?? []).map(({ name, tracked }) => ({ name, ...tracked.shown }))
    data.isLit = ambients.size > 0
    data.layers = [...settings.layers]
      .filter(([name]) => ambients.has(name) || uses.byTarget.has(name))
      .map(([name, { depth, fixed }]) => {
        const ambient = ambients.get(name)
        return {
          name,
          depth,
          fixed,
          shaders: shadersOn(name),
          ambient: ambient && { alone: ambient.alone, ...ambient.tracked.shown },
        }
      })
      .sort((a, b) => a.depth - b.depth)
    data.looks = [...uses.byTarget.keys()].flatMap((slot) =>
      typeof slot === 'number' ? { slot, shaders: shadersOn(slot) } : [],
    )
    data.picture = [...shadersOn(null), ...(fade ? [{ name: FADE_SHADER, ...fade.shown }] : [])]
    this.tracked = [...ambients.values(), ...[...uses.byTarget.values()].flat()].map(({ tracked }) => tracked)
    this.ambients = ambients
    this.usesRevision = uses.revision
    this.fade = fade
  }
}
