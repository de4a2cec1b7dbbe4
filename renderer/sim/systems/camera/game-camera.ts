import { exp, sin } from '../../../../math/portable-math.ts'
import type { Camera, FollowOptions } from '../../api/camera.ts'
import type { Entity } from '../../api/entity.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { finite, notNegative, options, type Pair, pair, positive, refuse, within } from '../../errors/check.ts'
import { rectangle } from '../../picture/layers.ts'

/** Two waves a side, in radians a second, whose sum does not seem to repeat. They leave `random` to the game. */
const SHAKE_WAVES = [71, 113, 83, 127]

interface Following extends Required<FollowOptions> {
  readonly slot: number
  readonly id: number
}

/** The schema of a camera in a saved game. */
export interface SavedCamera {
  /** x, y and zoom. */
  readonly view: readonly number[]
  readonly bounds: Camera['bounds']
  readonly following: Following | undefined
  /** Its pixels, its length in seconds, and the seconds that are left. */
  readonly shake: readonly number[]
}

/** A game's `camera`. It writes the picture's, which is blended like a pose. */
export class GameCamera implements Camera {
  /** The tick of its last jump, so that a rewind does not scroll across it. */
  resetTick: number = 0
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

  constructor(table: EntityTable, size: Pair) {
    this.#table = table
    this.#size = size
    this.#view = Float64Array.of(size[0] / 2, size[1] / 2, 1)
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

  shake(pixels: number, seconds: number): void {
    notNegative('camera.shake', 'pixels', pixels)
    positive('camera.shake', 'seconds', seconds)
    const shake = this.#shake
    if (shake[2] > 0 && pixels < (shake[0] * shake[2]) / shake[1]) return
    shake[0] = pixels
    shake.fill(seconds, 1)
  }

  toWorld(screenX: number, screenY: number): Pair {
    const view = this.#view
    return [view[0] + (screenX - this.#size[0] / 2) / view[2], view[1] + (screenY - this.#size[1] / 2) / view[2]]
  }

  toScreen(worldX: number, worldY: number): Pair {
    const view = this.#view
    return [(worldX - view[0]) * view[2] + this.#size[0] / 2, (worldY - view[1]) * view[2] + this.#size[1] / 2]
  }

  /** After the game's code and before the table resets interpolation: jumps, if it or what it follows has. */
  settle(): void {
    const following = this.#followed()
    if (!this.#jumps && !(following && this.#table.isReset(following.slot))) return
    this.#jumps = false
    this.resetTick = this.#table.tick + 1
    if (following) {
      this.#table.worldPose(following.slot, this.#target)
      for (let axis = 0; axis < 2; axis++) this.#view[axis] = this.#target[axis] + following.offset[axis]
    }
    this.publish()
    this.#table.picture.previousCamera.set(this.#table.picture.camera)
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

  /** Keeps within the bounds, and writes the picture's camera. */
  publish(): void {
    const view = this.#view
    const shake = this.#shake
    const bounds = this.#bounds
    const { picture } = this.#table
    for (let axis = 0; axis < 2; axis++) {
      if (bounds) {
        const middle = bounds[axis] + bounds[axis + 2] / 2
        const room = Math.max(0, (bounds[axis + 2] - this.#size[axis] / view[2]) / 2)
        view[axis] = Math.max(middle - room, Math.min(middle + room, view[axis]))
      }
      picture.camera[axis] = view[axis]
      if (shake[2] === 0) continue
      const wave = (sin(SHAKE_WAVES[2 * axis] * shake[2]) + sin(SHAKE_WAVES[2 * axis + 1] * shake[2])) / 2
      picture.camera[axis] += (wave * shake[0] * shake[2]) / shake[1] / view[2]
    }
    picture.camera[2] = view[2]
    picture.followed = this.#followed()?.slot ?? -1
  }

  save(): SavedCamera {
    return { view: [...this.#view], bounds: this.#bounds, following: this.#following, shake: [...this.#shake] }
  }

  /** With `jumps`, it settles as after a teleport. */
  load(saved: SavedCamera, jumps: boolean): void {
    this.#view.set(saved.view)
    this.#shake.set(saved.shake)
    this.#bounds = saved.bounds
    this.#following = saved.following
    this.#jumps = jumps
  }

  #followed(): Following | undefined {
    const following = this.#following
    if (following && this.#table.picture.ids[following.slot] !== following.id) this.#following = undefined
    return this.#following
  }
}
