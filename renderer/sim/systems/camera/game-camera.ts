import { exp, sin } from '../../../../math/portable-math.ts'
import type { Camera, FollowOptions } from '../../api/camera.ts'
import type { Entity } from '../../api/entity.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { finite, flag, notNegative, options, type Pair, pair, positive, refuse, within } from '../../errors/check.ts'
import { rectangle } from '../../picture/layers.ts'
import type { View } from '../../picture/picture.ts'
import { CAMERA_ANGLE, halfExtent, toScreen, toWorld, ZOOM } from '../../picture/views.ts'

/** Two waves a side, in radians a second, whose sum does not seem to repeat. They leave `random` to the game. */
const SHAKE_WAVES = [71, 113, 83, 127]

interface Following extends Required<FollowOptions> {
  readonly slot: number
  readonly id: number
}

/** The schema of a camera in a saved game. */
export interface SavedCamera {
  /** x, y, zoom and angle. An older game has no angle. */
  readonly view: readonly number[]
  readonly bounds: Camera['bounds']
  readonly following: Following | undefined
  /** Its pixels, its length in seconds, and the seconds that are left. */
  readonly shake: readonly number[]
  readonly shakesPastBounds?: boolean
  /** Only if the game has set it, and null if to none. Otherwise it follows the game's definition. */
  readonly viewport?: Camera['viewport'] | null
}

/** A game's `camera`. It writes its view of the picture, which is blended like a pose. */
export class GameCamera implements Camera {
  readonly name: string
  /** The tick of its last jump, so that a rewind does not scroll across it. */
  #resetTick: number = 0
  readonly #shown: View
  readonly #firstViewport: Camera['viewport']
  #shakesPastBounds: boolean = false
  readonly #view: Float64Array
  readonly #shake: Float64Array = new Float64Array(3)
  readonly #target: Float64Array = new Float64Array(3)
  readonly #table: EntityTable
  readonly #size: Pair
  #bounds: Camera['bounds']
  #following: Following | undefined
  #jumps: boolean = true
  /** The share of a gap that is left after a tick is e^−decay. It is kept, as working it out makes garbage. */
  #decay: number = Number.NaN
  #lag: number = 0

  constructor(name: string, table: EntityTable, shown: View, size: Pair) {
    this.name = name
    this.#shown = shown
    this.#firstViewport = shown.viewport
    this.#table = table
    this.#size = size
    this.#view = Float64Array.of(size[0] / 2, size[1] / 2, 1, 0)
  }

  get x(): number {
    return this.#view[0]
  }

  set x(value: number) {
    this.#view[0] = finite('camera', 'x', value)
  }

  get y(): number {
    return this.#view[1]
  }

  set y(value: number) {
    this.#view[1] = finite('camera', 'y', value)
  }

  get zoom(): number {
    return this.#view[2]
  }

  set zoom(value: number) {
    this.#view[2] = within('camera', 'zoom', value, 0.001, 1000)
  }

  get angle(): number {
    return this.#view[CAMERA_ANGLE]
  }

  set angle(value: number) {
    this.#view[CAMERA_ANGLE] = finite('camera', 'angle', value)
  }

  get viewport(): Camera['viewport'] {
    return this.#shown.viewport
  }

  set viewport(value: Camera['viewport']) {
    this.#shown.viewport = value === undefined ? undefined : rectangle('camera', 'viewport', value)
  }

  get bounds(): Camera['bounds'] {
    return this.#bounds
  }

  set bounds(value: Camera['bounds']) {
    this.#bounds = value === undefined ? undefined : rectangle('camera', 'bounds', value)
  }

  follow(entity: Entity | undefined, given: FollowOptions = {}): void {
    const call = 'camera.follow'
    options(call, '', given, ['smoothing', 'deadZone', 'offset'])
    const slot = entity === undefined ? -1 : this.#table.slotOf(call, 'its first argument', entity)
    const smoothing = notNegative(call, 'smoothing', given.smoothing ?? 0)
    const offset: Pair = [...pair(call, 'offset', given.offset ?? [0, 0])]
    const deadZone: Pair = [...pair(call, 'deadZone', given.deadZone ?? [0, 0])]
    if (Math.min(...deadZone) < 0) refuse(call, 'deadZone', 'a width and a height of 0 or more', deadZone)
    const id = this.#table.picture.ids[slot]
    this.#jumps ||= slot >= 0 && id !== this.#following?.id
    this.#following = slot < 0 ? undefined : { slot, id, smoothing, deadZone, offset }
  }

  teleport(x: number, y: number): void {
    finite('camera.teleport', 'x', x)
    this.#view[1] = finite('camera.teleport', 'y', y)
    this.#view[0] = x
    this.#jumps = true
  }

  shake(pixels: number, seconds: number, given?: { readonly pastBounds?: boolean }): void {
    if (given !== undefined) options('camera.shake', '', given, ['pastBounds'])
    const pastBounds = flag('camera.shake', 'pastBounds', given?.pastBounds ?? false)
    notNegative('camera.shake', 'pixels', pixels)
    positive('camera.shake', 'seconds', seconds)
    const shake = this.#shake
    if (shake[2] > 0 && pixels < (shake[0] * shake[2]) / shake[1]) return
    this.#shakesPastBounds = pastBounds
    shake[0] = pixels
    shake.fill(seconds, 1)
  }

  toWorld(screenX: number, screenY: number): Pair {
    return toWorld(this.#view, this.viewport, this.#size, screenX, screenY)
  }

  toScreen(worldX: number, worldY: number): Pair {
    return toScreen(this.#view, this.viewport, this.#size, worldX, worldY)
  }

  /** After the game's code and before the table resets interpolation: jumps, if it or what it follows has. */
  settle(): void {
    const following = this.#followed()
    if (!this.#jumps && !(following && this.#table.isReset(following.slot))) return
    this.#jumps = false
    this.#resetTick = this.#table.tick + 1
    if (following) {
      this.#table.worldPose(following.slot, this.#target)
      for (let axis = 0; axis < 2; axis++) this.#view[axis] = this.#target[axis] + following.offset[axis]
    }
    this.publish()
    this.#shown.previousCamera.set(this.#shown.camera)
  }

  /** After the entities have moved. */
  step(dt: number): void {
    const view = this.#view
    const following = this.#followed()
    if (following) {
      this.#table.worldPose(following.slot, this.#target)
      const decay = following.smoothing > 0 ? dt / following.smoothing : Number.POSITIVE_INFINITY
      if (decay !== this.#decay) this.#lag = following.smoothing > 0 ? exp(-decay) : 0
      this.#decay = decay
      for (let axis = 0; axis < 2; axis++) {
        const wanted = this.#target[axis] + following.offset[axis]
        const slack = following.deadZone[axis] / 2
        const goal = Math.max(wanted - slack, Math.min(wanted + slack, view[axis]))
        view[axis] = goal + (view[axis] - goal) * this.#lag
      }
    }
    this.#shake[2] = Math.max(0, this.#shake[2] - dt)
    this.publish()
  }

  /** Keeps within the bounds, and writes its view. */
  publish(): void {
    const view = this.#view
    const shake = this.#shake
    const shown = this.#shown
    for (let axis = 0; axis < 2; axis++) {
      this.#keepWithinBounds(view, axis)
      shown.camera[axis] = view[axis]
      if (shake[2] === 0) continue
      const wave = (sin(SHAKE_WAVES[2 * axis] * shake[2]) + sin(SHAKE_WAVES[2 * axis + 1] * shake[2])) / 2
      shown.camera[axis] += (wave * shake[0] * shake[2]) / shake[1] / view[ZOOM]
      if (!this.#shakesPastBounds) this.#keepWithinBounds(shown.camera, axis)
    }
    shown.camera[ZOOM] = view[ZOOM]
    shown.camera[CAMERA_ANGLE] = view[CAMERA_ANGLE]
    shown.followed = this.#followed()?.slot ?? -1
  }

  save(): SavedCamera {
    const viewport = this.viewport === this.#firstViewport ? undefined : (this.viewport ?? null)
    const shaking = { shake: [...this.#shake], shakesPastBounds: this.#shakesPastBounds }
    return { view: [...this.#view], bounds: this.#bounds, following: this.#following, ...shaking, viewport }
  }

  /** With `jumps`, it settles as after a teleport. */
  load(saved: SavedCamera, jumps: boolean): void {
    this.#view.fill(0).set(saved.view)
    this.#shake.set(saved.shake)
    // A game that was saved before shakes kept within the bounds finishes its shake as it began it.
    this.#shakesPastBounds = saved.shakesPastBounds ?? true
    this.#bounds = saved.bounds
    this.#following = saved.following
    this.#shown.viewport = saved.viewport === undefined ? this.#firstViewport : (saved.viewport ?? undefined)
    this.#jumps = jumps
  }

  /** After a rewind or a restore. Unless `interpolated`, no frame shows the way there. */
  restore(saved: SavedCamera | undefined, interpolated: boolean): void {
    const { tick } = this.#table
    if (saved) this.load(saved, false)
    this.publish()
    if (!interpolated || this.#resetTick > tick) this.#shown.previousCamera.set(this.#shown.camera)
    this.#resetTick = Math.min(this.#resetTick, tick)
  }

  #keepWithinBounds(place: Float64Array, axis: number): void {
    const bounds = this.#bounds
    if (!bounds) return
    const middle = bounds[axis] + bounds[axis + 2] / 2
    const room = Math.max(0, bounds[axis + 2] / 2 - halfExtent(this.#view, this.#shown.viewport, this.#size, axis))
    place[axis] = Math.max(middle - room, Math.min(middle + room, place[axis]))
  }

  #followed(): Following | undefined {
    const following = this.#following
    if (following && this.#table.picture.ids[following.slot] !== following.id) this.#following = undefined
    return this.#following
  }
}
