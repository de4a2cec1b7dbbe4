import { Box } from '../../../math/box.ts'
import { Found } from '../../../math/found.ts'
import type { Part } from '../../../math/part.ts'
import type { Pair } from '../../sim/errors/check.ts'
import { BLENDED_POSE, blendPose, LAST_TICK, SCALE_X, SCALE_Y, TICK_BEFORE } from '../../sim/picture/blend.ts'
import { type Picture, POSE } from '../../sim/picture/picture.ts'
import { halfExtent, shownView, viewCount } from '../../sim/picture/views.ts'
import type { Collider } from '../../sim/systems/physics/space/collider.ts'
import type { Space } from '../../sim/systems/physics/space/space.ts'
import { type Caster, EDGE, type EffectsPicture, type LightData, RADIUS } from '../data/effects-picture.ts'
import { outlineOf, withoutSharedEdges } from './outlines.ts'

/** The region that is searched has its sides on multiples of this, so the static outline lasts while lights move. */
const REGION_STEP_PX = 256
const EVERY_LAYER = -1
const MOMENTS = [TICK_BEFORE, LAST_TICK]
const NO_EDGES = new Float64Array(0)

/** Finds the bodies near the lights that show, and gives the painters their outlines. */
export class ShadowCasters {
  /** The slots of bodies that let light through. */
  readonly transparent: Set<number> = new Set()
  private readonly size: Pair
  /** Left, top, right and bottom. */
  private readonly region: Float64Array = new Float64Array(4)
  private readonly box: Box = new Box()
  private readonly found: Found = new Found()
  private readonly pose: Float64Array = new Float64Array(BLENDED_POSE)
  /** By slot, the last search in which it carried a light. */
  private carriers: Float64Array = new Float64Array(0)
  private searches: number = 0
  /** What the static outline was made of: the region, then each body's pose, and each body's parts. */
  private readonly madeOf: number[] = []
  private readonly madeOfParts: (readonly Part[])[] = []

  constructor(size: Pair) {
    this.size = size
  }

  publish(picture: Picture, space: Space, into: EffectsPicture): void {
    const { region, box, found, madeOf, madeOfParts } = this
    into.casterCount = 0
    if (!into.isLit || !this.findRegion(picture, into.lights)) {
      into.staticEdges = NO_EDGES
      if (madeOf.length > 0) madeOf.length = 0
      return
    }
    box.x = (region[0] + region[2]) / 2
    box.y = (region[1] + region[3]) / 2
    box.halfWidth = (region[2] - region[0]) / 2
    box.halfHeight = (region[3] - region[1]) / 2
    space.search(box, EVERY_LAYER, false, found)
    const { poses, previousPoses } = picture
    let same = true
    for (let at = 0; at < 4; at++) {
      same &&= madeOf[at] === region[at]
      madeOf[at] = region[at]
    }
    let statics = 0
    for (let index = 0; index < found.count; index++) {
      const slot = found.items[index]
      if (this.transparent.has(slot)) continue
      const { body, fixed } = space.colliders[slot] as Collider
      // A light's own carrier is kept apart, so that this light can pass through it.
      let isStill = fixed && this.carriers[slot] !== this.searches
      for (let at = slot * POSE; at < (slot + 1) * POSE; at++) isStill &&= poses[at] === previousPoses[at]
      if (!isStill) {
        addCaster(into, slot, fixed, body.parts)
        continue
      }
      same &&= madeOfParts[statics] === body.parts
      madeOfParts[statics] = body.parts
      for (let part = 0, at = 4 + POSE * statics++; part < POSE; part++, at++) {
        same &&= madeOf[at] === poses[slot * POSE + part]
        madeOf[at] = poses[slot * POSE + part]
      }
    }
    if (same && statics === madeOfParts.length) return
    madeOfParts.length = statics
    into.staticEdges = this.staticOutline()
  }

  /** Around the lights that have shadows and show in this tick. Returns whether there are any. */
  private findRegion(picture: Picture, lights: readonly LightData[]): boolean {
    const { region, pose } = this
    const { parents } = picture
    if (this.carriers.length < picture.count) this.carriers = new Float64Array(2 * picture.count)
    this.searches++
    region.fill(Infinity, 0, 2).fill(-Infinity, 2)
    for (let index = 0; index < lights.length; index++) {
      const { slot, shadows, current, previous } = lights[index]
      for (let tick = 0; shadows && tick < 2; tick++) {
        blendPose(picture, slot, MOMENTS[tick], pose)
        const scale = Math.max(Math.abs(pose[SCALE_X]), Math.abs(pose[SCALE_Y]))
        const radius = scale * Math.max(current[RADIUS], previous[RADIUS])
        const shows = this.shows(picture, radius)
        for (let axis = 0; shows && axis < 2; axis++) {
          region[axis] = Math.min(region[axis], Math.floor((pose[axis] - radius) / REGION_STEP_PX) * REGION_STEP_PX)
          region[axis + 2] = Math.max(
            region[axis + 2],
            Math.ceil((pose[axis] + radius) / REGION_STEP_PX) * REGION_STEP_PX,
          )
        }
      }
      for (let carrier = slot; shadows && carrier >= 0; carrier = parents[carrier])
        this.carriers[carrier] = this.searches
    }
    return region[2] > region[0]
  }

  /** Whether any camera may show a circle about `pose` in this tick. */
  private shows(picture: Picture, radius: number): boolean {
    const { pose, size } = this
    for (let index = 0; index < viewCount(picture); index++) {
      const view = shownView(picture, index)
      let shows = view !== undefined
      for (let axis = 0; view && axis < 2; axis++) {
        const { camera, previousCamera, viewport } = view
        const half = Math.max(
          halfExtent(camera, viewport, size, axis),
          halfExtent(previousCamera, viewport, size, axis),
        )
        shows &&= Math.abs(pose[axis] - camera[axis]) < half + radius + Math.abs(camera[axis] - previousCamera[axis])
      }
      if (shows) return true
    }
    return false
  }

  private staticOutline(): Float64Array {
    const { region, madeOf } = this
    const solid: number[] = []
    const lines: number[] = []
    for (const [index, parts] of this.madeOfParts.entries()) {
      const [x, y, angle] = madeOf.slice(4 + POSE * index, 4 + POSE * (index + 1))
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
      const place = (edges: readonly number[], into: number[]): void => {
        for (let at = 0; at < edges.length; at += EDGE) {
          const fromX = x + cos * edges[at] - sin * edges[at + 1]
          const fromY = y + sin * edges[at] + cos * edges[at + 1]
          const toX = x + cos * edges[at + 2] - sin * edges[at + 3]
          const toY = y + sin * edges[at + 2] + cos * edges[at + 3]
          if (Math.max(fromX, toX) < region[0] || Math.min(fromX, toX) > region[2]) continue
          if (Math.max(fromY, toY) >= region[1] && Math.min(fromY, toY) <= region[3]) into.push(fromX, fromY, toX, toY)
        }
      }
      place(outlineOf(parts).solid, solid)
      place(outlineOf(parts).lines, lines)
    }
    return Float64Array.from(withoutSharedEdges(solid).concat(lines))
  }
}

function addCaster(into: EffectsPicture, slot: number, isStatic: boolean, parts: readonly Part[]): void {
  const { edges, reach } = outlineOf(parts)
  into.casters[into.casterCount] ??= { slot, isStatic, edges, reach }
  const caster: Caster = into.casters[into.casterCount++]
  caster.slot = slot
  caster.isStatic = isStatic
  caster.edges = edges
  caster.reach = reach
}
