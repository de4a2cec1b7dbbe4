import type { Projection } from '../../../draw/layout/projection.ts'
import { ANGLE, BLENDED_POSE, blendPose, OPACITY, SCALE_X, SCALE_Y } from '../../../sim/picture/blend.ts'
import type { Picture } from '../../../sim/picture/picture.ts'
import {
  type Caster,
  CONE,
  EDGE,
  type EffectsPicture,
  INTENSITY,
  interpolate,
  LIGHT_NUMBERS,
  type LightData,
  RADIUS,
} from '../../data/effects-picture.ts'

/** Light is drawn with this many pixels per device pixel, which costs a quarter as much and softens shadows a little. */
const LIGHT_MAP_SCALE = 0.5
/** The share of a cone's half angle, at its rim, over which it fades. */
export const CONE_FADE = 0.25

/**
 * Numbers per shape, in pixels of the light map.
 *
 * - A light: x, y, radius across, radius down; red, green, blue, half its cone; its direction's x and y; its index; 1.
 * - A shadow is a pentagon: the edge's two ends; those ends cast away; the point cast between them; its light's index; 0.
 */
export const SHAPE = 12
export const IS_LIGHT = 11
/** A shadow is cast this many radii from its light, so that its two far sides, of under 90° each, clear the circle. */
const CAST_RADII = 1.5
/** Numbers per caster in `casterPoses`: x, y, and the cosine and sine of its angle. */
const CASTER_POSE = 4

/** The lights that show in a frame, each listed after its shadows. Both painters draw from this. */
export class LightGeometry {
  shapes: Float32Array = new Float32Array(256 * SHAPE)
  count: number = 0

  private readonly projection: Projection
  private readonly values: Float64Array = new Float64Array(LIGHT_NUMBERS)
  private readonly pose: Float64Array = new Float64Array(BLENDED_POSE)
  private casterPoses: Float64Array = new Float64Array(0)
  /** The present light: its index, and its place and radius in the world. */
  private index: number = 0
  private x: number = 0
  private y: number = 0
  private radius: number = 0
  /** From the world about the light to the light map, in the order of `setTransform`. */
  private readonly toMap: Float64Array = new Float64Array(6)
  /** The edge for `addShadow`, measured from the light. */
  private readonly edge: Float64Array = new Float64Array(EDGE)

  constructor(projection: Projection) {
    this.projection = projection
  }

  /** The light map's size. */
  get width(): number {
    return Math.ceil(this.projection.width * LIGHT_MAP_SCALE)
  }

  get height(): number {
    return Math.ceil(this.projection.height * LIGHT_MAP_SCALE)
  }

  update(picture: Picture, effects: EffectsPicture): void {
    const { projection, pose } = this
    projection.setLayer(picture, effects.world)
    if (this.casterPoses.length < CASTER_POSE * effects.casterCount) {
      this.casterPoses = new Float64Array(2 * CASTER_POSE * effects.casterCount)
    }
    for (let index = 0, at = 0; index < effects.casterCount; index++, at += CASTER_POSE) {
      blendPose(picture, effects.casters[index].slot, projection.moment, pose)
      this.casterPoses[at] = pose[0]
      this.casterPoses[at + 1] = pose[1]
      this.casterPoses[at + 2] = Math.cos(pose[ANGLE])
      this.casterPoses[at + 3] = Math.sin(pose[ANGLE])
    }
    this.count = 0
    this.index = 0
    for (let index = 0; index < effects.lights.length; index++) this.addLight(picture, effects, effects.lights[index])
  }

  private addLight(picture: Picture, effects: EffectsPicture, light: LightData): void {
    const { projection, values, toMap } = this
    const { pose, turn, viewport } = projection
    interpolate(light, projection.moment, values)
    projection.setEntity(picture, light.slot)
    this.x = pose[0]
    this.y = pose[1]
    this.radius = values[RADIUS] * Math.max(Math.abs(pose[SCALE_X]), Math.abs(pose[SCALE_Y]))
    toMap.fill(0)
    toMap[0] = projection.scaleX
    toMap[3] = projection.scaleY
    toMap[4] = projection.x
    toMap[5] = projection.y
    projection.applyTurn(toMap)
    const reach = this.radius * Math.max(projection.scaleX, projection.scaleY)
    const intensity = values[INTENSITY] * pose[OPACITY]
    const showsX = toMap[4] + reach > viewport[0] && toMap[4] - reach < viewport[2]
    if (!(showsX && toMap[5] + reach > viewport[1] && toMap[5] - reach < viewport[3] && intensity * reach > 0)) return
    const shrinkX = this.width / projection.width
    const shrinkY = this.height / projection.height
    for (let at = 0; at < 6; at++) toMap[at] *= at & 1 ? shrinkY : shrinkX

    if (light.shadows) this.addStaticShadows(effects.staticEdges)
    for (let index = 0; light.shadows && index < effects.casterCount; index++) {
      const caster = effects.casters[index]
      let carrier = light.slot
      while (carrier >= 0 && carrier !== caster.slot) carrier = picture.parents[carrier]
      if (carrier < 0 && (light.shadows === true || caster.isStatic)) this.addCaster(caster, CASTER_POSE * index)
    }
    const at = this.addShape(1)
    const { shapes } = this
    const facing = pose[SCALE_X] < 0 ? -1 : 1
    shapes[at] = toMap[4]
    shapes[at + 1] = toMap[5]
    shapes[at + 2] = this.radius * projection.scaleX * shrinkX
    shapes[at + 3] = this.radius * projection.scaleY * shrinkY
    for (let channel = 0; channel < 3; channel++) shapes[at + 4 + channel] = values[channel] * intensity
    shapes[at + 7] = values[CONE] / 2
    const cos = facing * Math.cos(pose[ANGLE])
    const sin = facing * Math.sin(pose[ANGLE])
    shapes[at + 8] = turn[0] * cos - turn[1] * sin
    shapes[at + 9] = turn[1] * cos + turn[0] * sin
    this.index++
  }

  private addStaticShadows(edges: Float64Array): void {
    const { edge, x, y, radius } = this
    for (let at = 0; at < edges.length; at += EDGE) {
      const fromX = edges[at] - x
      const toX = edges[at + 2] - x
      if ((fromX > radius && toX > radius) || (fromX < -radius && toX < -radius)) continue
      edge[0] = fromX
      edge[1] = edges[at + 1] - y
      edge[2] = toX
      edge[3] = edges[at + 3] - y
      if (edge[0] * edge[3] > edge[1] * edge[2]) this.addShadow()
    }
  }

  private addCaster({ edges, reach }: Caster, pose: number): void {
    const { edge, casterPoses, count } = this
    const x = casterPoses[pose] - this.x
    const y = casterPoses[pose + 1] - this.y
    if (x * x + y * y > (reach + this.radius) ** 2) return
    const cos = casterPoses[pose + 2]
    const sin = casterPoses[pose + 3]
    let isOutside = false
    for (let at = 0; at < edges.length; at += EDGE) {
      for (let end = 0; end < EDGE; end += 2) {
        edge[end] = x + cos * edges[at + end] - sin * edges[at + end + 1]
        edge[end + 1] = y + sin * edges[at + end] + cos * edges[at + end + 1]
      }
      if (edge[0] * edge[3] > edge[1] * edge[2]) this.addShadow()
      else isOutside = true
    }
    // A body that passes over a light does not put it out.
    if (!isOutside) this.count = count
  }

  /** For an edge that faces away from the light. Only those cast, so a body is lit and its shadow starts behind it. */
  private addShadow(): void {
    const { edge, radius, toMap } = this
    // The part of it within the light's circle.
    const alongX = edge[2] - edge[0]
    const alongY = edge[3] - edge[1]
    const squared = alongX * alongX + alongY * alongY
    const nearest = -(edge[0] * alongX + edge[1] * alongY) / squared
    const half = Math.sqrt(nearest * nearest + (radius * radius - edge[0] * edge[0] - edge[1] * edge[1]) / squared)
    const first = Math.max(0, nearest - half)
    const last = Math.min(1, nearest + half)
    if (!(first < last)) return
    const at = this.addShape(0)
    const { shapes } = this
    const far = CAST_RADII * radius
    for (let end = 2; end >= 0; end -= 2) {
      const x = end === 2 && last === 1 ? edge[2] : edge[0] + alongX * (end === 0 ? first : last)
      const y = end === 2 && last === 1 ? edge[3] : edge[1] + alongY * (end === 0 ? first : last)
      const distance = Math.sqrt(x * x + y * y)
      edge[end] = x / distance
      edge[end + 1] = y / distance
      for (let axis = 0; axis < 2; axis++) {
        const offset = toMap[axis] * x + toMap[2 + axis] * y
        shapes[at + end + axis] = toMap[4 + axis] + offset
        shapes[at + end + 4 + axis] = toMap[4 + axis] + (offset * far) / distance
      }
    }
    // Both the sum of the two directions and the normal of their difference bisect them, and they never both vanish.
    const middleX = edge[0] + edge[2] + edge[3] - edge[1]
    const middleY = edge[1] + edge[3] + edge[0] - edge[2]
    const stretch = far / Math.sqrt(middleX * middleX + middleY * middleY)
    for (let axis = 0; axis < 2; axis++) {
      shapes[at + 8 + axis] = toMap[4 + axis] + (toMap[axis] * middleX + toMap[2 + axis] * middleY) * stretch
    }
  }

  /** Returns where its numbers start. May replace `shapes`. */
  private addShape(isLight: 0 | 1): number {
    const at = SHAPE * this.count++
    if (at === this.shapes.length) {
      const larger = new Float32Array(2 * at)
      larger.set(this.shapes)
      this.shapes = larger
    }
    this.shapes[at + 10] = this.index
    this.shapes[at + IS_LIGHT] = isLight
    return at
  }
}
