import type { Compositor, Drawables, Isolation } from '../../../draw/contract/compositor.ts'
import type { BlendMode } from '../../../sim/api/look.ts'
import type { Appearance, Picture } from '../../../sim/picture/picture.ts'
import {
  type AmbientData,
  type AppliedShader,
  EFFECTS,
  type EffectsPicture,
  type LayerEffects,
  type LookEffects,
} from '../../data/effects-picture.ts'
import type { CheckedShader } from '../../shaders/define-shader.ts'
import { Area } from './area.ts'

/** What each painter does in its own way. It keeps a stack of surfaces, and draws on the top one. */
export interface Backend {
  begin(effects: EffectsPicture): void
  /** Makes the light map for the projection's camera. */
  drawLights(picture: Picture, effects: EffectsPicture): void
  /** Whether it can do anything of these. */
  canRun(shaders: readonly AppliedShader[]): boolean
  /** Starts the surface that `endPicture` ends. */
  beginPicture(): void
  endPicture(shaders: readonly AppliedShader[], screen: Area): void
  /** Adds a surface that is clear within the area. */
  push(area: Area): void
  /** Takes off the top surface, and draws it on the one below through the shaders. */
  pop(shaders: readonly AppliedShader[], area: Area, blendMode: BlendMode): void
  /** The same, multiplied by the light in place of shaders. */
  popLit(ambient: AmbientData, screen: Area): void
  /** Multiplies the top surface by the light. */
  light(ambient: AmbientData, screen: Area): void
  draw(picture: Picture, start: number, end: number, isolation: Isolation): void
  end(): void
}

/** Draws the order in ranges, and runs the lights and shaders that come between them. */
export class EffectsCompositor implements Compositor {
  private readonly drawables: Drawables
  private readonly backend: Backend
  private readonly shaders: ReadonlyMap<string, CheckedShader>
  private readonly screen: Area = new Area()
  private readonly area: Area = new Area()
  /** The looks that have shaders, in the order of drawing, and their places in it. `lookCount` are in use. */
  private readonly looks: LookEffects[] = []
  private readonly places: number[] = []
  private lookCount: number = 0
  private nextLook: number = 0
  /** By slot, one more than its index in `EffectsPicture.looks`, while `findLooks` runs. */
  private lookIndexes: Int32Array = new Int32Array(0)
  private revision: number = -1

  constructor(drawables: Drawables, backend: Backend, shaders: ReadonlyMap<string, CheckedShader>) {
    this.drawables = drawables
    this.backend = backend
    this.shaders = shaders
  }

  paint(picture: Picture): void {
    const { backend, screen, drawables } = this
    const effects = picture.systems[EFFECTS] as EffectsPicture | undefined
    if (!effects) return
    if (picture.revision !== this.revision) this.findLooks(picture, effects.looks)
    this.revision = picture.revision
    const shaded = backend.canRun(effects.picture)
    backend.begin(effects)
    if (shaded) backend.beginPicture()
    while (drawables.nextPass(picture)) if (screen.fitScreen(drawables)) this.drawPass(picture, effects)
    // The last pass has the whole screen.
    if (shaded) backend.endPicture(effects.picture, screen)
    backend.end()
  }

  private drawPass(picture: Picture, effects: EffectsPicture): void {
    const { passes, projection } = this.drawables
    const { view } = projection
    let drawn = passes.start
    let hasLights = false
    for (this.nextLook = 0; this.nextLook < this.lookCount && this.places[this.nextLook] < drawn; ) this.nextLook++
    for (let index = 0; index < effects.layers.length; index++) {
      const layer = effects.layers[index]
      const start = this.search(picture, layer, false)
      const isInFront = !passes.isOnly && layer.fixed && start >= (view ? passes.end : passes.start)
      if (isInFront === (view !== undefined) || view?.shownLayers?.includes(layer.name) === false) continue
      if (layer.ambient && !hasLights) this.backend.drawLights(picture, effects)
      hasLights ||= layer.ambient !== undefined
      this.drawRange(picture, drawn, Math.min(start, passes.end), 'none')
      drawn = Math.min(this.search(picture, layer, true), passes.end)
      this.drawLayer(picture, layer, Math.min(start, drawn), drawn)
    }
    this.drawRange(picture, drawn, passes.end, 'none')
  }

  private drawLayer(picture: Picture, { shaders, ambient }: LayerEffects, start: number, end: number): void {
    const { backend, screen } = this
    const shaded = backend.canRun(shaders)
    if (ambient?.alone) backend.push(screen)
    if (shaded) backend.push(screen)
    this.drawRange(picture, start, end, shaded || ambient?.alone ? 'layer' : 'none')
    if (shaded) backend.pop(shaders, screen, 'normal')
    if (ambient?.alone) backend.popLit(ambient, screen)
    else if (ambient) backend.light(ambient, screen)
  }

  private drawRange(picture: Picture, start: number, end: number, isolation: Isolation): void {
    const { backend, area, places } = this
    let drawn = start
    for (; this.nextLook < this.lookCount && places[this.nextLook] < end; this.nextLook++) {
      const place = places[this.nextLook]
      const { slot, shaders } = this.looks[this.nextLook]
      if (place > drawn) backend.draw(picture, drawn, place, isolation)
      drawn = place + 1
      this.findMargin(shaders)
      if (!area.fitLook(this.drawables, picture, slot)) continue
      backend.push(area)
      backend.draw(picture, place, place + 1, 'look')
      backend.pop(shaders, area, (picture.appearances[slot] as Appearance).blendMode)
    }
    if (end > drawn) backend.draw(picture, drawn, end, isolation)
  }

  private findMargin(applied: readonly AppliedShader[]): void {
    this.area.margin = 0
    for (let index = 0; index < applied.length; index++) {
      const { name, current, previous } = applied[index]
      const { margin } = this.shaders.get(name) as CheckedShader
      this.area.margin +=
        typeof margin === 'number' ? margin : Math.max(0, current[margin.offset], previous[margin.offset])
    }
  }

  /** The place in the order at which a layer starts, or with `past` the one at which it has ended. */
  private search({ appearances }: Picture, { depth }: LayerEffects, past: boolean): number {
    const { slots, count } = this.drawables.order
    let low = 0
    for (let high = count; low < high; ) {
      const middle = (low + high) >> 1
      const found = (appearances[slots[middle]] as Appearance).layer.depth
      if (found < depth || (past && found === depth)) low = middle + 1
      else high = middle
    }
    return low
  }

  private findLooks(picture: Picture, looks: readonly LookEffects[]): void {
    this.lookCount = 0
    if (looks.length === 0) return
    if (this.lookIndexes.length < picture.count) this.lookIndexes = new Int32Array(2 * picture.count)
    const { lookIndexes } = this
    const { slots, count } = this.drawables.order
    for (let index = 0; index < looks.length; index++) {
      if (this.backend.canRun(looks[index].shaders)) lookIndexes[looks[index].slot] = index + 1
    }
    for (let place = 0; place < count; place++) {
      if (lookIndexes[slots[place]] === 0) continue
      this.looks[this.lookCount] = looks[lookIndexes[slots[place]] - 1]
      this.places[this.lookCount++] = place
    }
    for (let index = 0; index < looks.length; index++) lookIndexes[looks[index].slot] = 0
  }
}
