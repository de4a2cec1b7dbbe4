import { flag, notNegative, options, refuse, within } from '../../sim/errors/check.ts'
import { parseColour } from '../../sim/picture/colour.ts'
import { CONE, INTENSITY, LIGHT_NUMBERS, RADIUS } from '../data/effects-picture.ts'
import type { LightOptions } from './effects-api.ts'
import { Tracked } from './tracked.ts'

const MAX_INTENSITY = 8
const DEFAULTS = [1, 1, 1, 1, 200, 2 * Math.PI]

/** The schema of a light in a saved game. */
export interface SavedLight {
  readonly slot: number
  /** Red, green and blue from 0 to 1, intensity, radius and cone. */
  readonly numbers: readonly number[]
  readonly shadows: boolean | 'static'
}

interface Light {
  readonly slot: number
  readonly tracked: Tracked
  readonly id: number
  shadows: boolean | 'static'
}

const checked = new Float64Array(LIGHT_NUMBERS)

/** The lights that entities carry. */
export class Lights {
  /** Replaced when a light is added or removed. */
  private listed: Light[] | undefined
  private bySlot: Map<number, Light> = new Map()

  get list(): readonly Light[] {
    this.listed ??= [...this.bySlot.values()]
    return this.listed
  }

  /** Changes nothing if it throws. */
  set(call: string, slot: number, id: number, changes: LightOptions): void {
    options(call, '', changes, ['radius', 'colour', 'intensity', 'cone', 'shadows'])
    const present = this.bySlot.get(slot)
    const { radius, colour, intensity, cone, shadows = present?.shadows ?? false } = changes
    checked.set(present?.tracked.values ?? DEFAULTS)
    if (colour !== undefined) writeRgb(parseColour(call, 'colour', colour), checked)
    if (intensity !== undefined) checked[INTENSITY] = within(call, 'intensity', intensity, 0, MAX_INTENSITY)
    if (radius !== undefined) checked[RADIUS] = notNegative(call, 'radius', radius)
    if (cone !== undefined) checked[CONE] = Math.min(2 * Math.PI, notNegative(call, 'cone', cone))
    if (shadows !== 'static' && typeof shadows !== 'boolean')
      refuse(call, 'shadows', "true, false or 'static'", shadows)
    const light = present ?? this.add(slot, id, undefined)
    light.tracked.values.set(checked)
    light.shadows = shadows
  }

  remove(slot: number): void {
    if (this.bySlot.delete(slot)) this.listed = undefined
  }

  save(): SavedLight[] {
    return this.list.map(({ slot, tracked, shadows }) => ({ slot, numbers: [...tracked.values], shadows }))
  }

  /** `ids` are the entities', by slot. */
  load(saved: readonly SavedLight[], ids: Float64Array, interpolated: boolean): void {
    const before = this.bySlot
    this.bySlot = new Map()
    this.listed = undefined
    for (const { slot, numbers, shadows } of saved) {
      const same = interpolated && before.get(slot)?.id === ids[slot] ? before.get(slot) : undefined
      const light = this.add(slot, ids[slot], same?.tracked)
      light.tracked.values.set(numbers)
      light.shadows = shadows === 'static' ? shadows : flag('a saved light', 'shadows', shadows)
    }
  }

  private add(slot: number, id: number, before: Tracked | undefined): Light {
    const tracked = new Tracked(LIGHT_NUMBERS, before)
    const light = { slot, id, tracked, shadows: false }
    this.bySlot.set(slot, light)
    this.listed = undefined
    return light
  }
}

/** From 0 to 1, and dimmed by the colour's alpha. */
export function writeRgb(colour: number, into: Float64Array): void {
  for (let at = 0; at < 3; at++) into[at] = (((colour >>> (24 - 8 * at)) & 0xff) * (colour & 0xff)) / 0xff ** 2
}
