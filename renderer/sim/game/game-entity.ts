import type { Character } from '../api/character.ts'
import type { BodyOptions, Entity, EntityData } from '../api/entity.ts'
import type { Blend, Look } from '../api/look.ts'
import type { Emitter } from '../api/particles.ts'
import type { Tiles } from '../api/tiles.ts'
import type { LookTweenTargets, TweenOptions, TweenTargets } from '../api/timing.ts'
import type { Sheet } from '../assets/assets.ts'
import { DESCRIBE } from '../core/data/handle.ts'
import { labelOf, type SlottedEntity } from '../core/entities/entity-table.ts'
import type { EntityMarker } from '../core/snapshots/entities-system.ts'
import { removeEntity, setLook, teleported } from '../core/world/change-entity.ts'
import type { Core } from '../core/world/core.ts'
import { setParent } from '../core/world/parenting.ts'
import { finite, notNegative, oneOf, type Pair, pair, refuse, whole } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { mirrorAtOnce } from '../picture/blend.ts'
import { logChange } from '../picture/change-log.ts'
import { BLENDS, type Picture, POSE, SIZE_AND_SCALE } from '../picture/picture.ts'
import type { Shape } from '../shapes/shape.ts'
import { animationSystem } from '../systems/animation/system.ts'
import { charactersSystem } from '../systems/characters/system.ts'
import { particlesSystem } from '../systems/particles/system.ts'
import type { Bodies } from '../systems/physics/bodies.ts'
import { refuseIfStatic } from '../systems/physics/body.ts'
import { addForce, addImpulse } from '../systems/physics/forces.ts'
import { physicsSystem } from '../systems/physics/system.ts'
import { tilesSystem } from '../systems/tiles/system.ts'
import { tweensSystem } from '../systems/tweens/system.ts'
import { setShape } from './set-shape.ts'

/** What a game holds of an entity. It checks what it is given, and keeps no numbers of its own. */
export class GameEntity implements SlottedEntity {
  // What `x` and `y` read comes first, so that it shares a cache line.
  readonly #picture: Picture
  // With no first value, V8 would not know that the field holds small integers, and each use would check.
  slot: number = -1
  isPoseWatched: boolean = false
  readonly id: number
  readonly name: string | undefined
  readonly tag: string | undefined
  /** Made when it is first asked for, so that snapshots pass over the many entities that have none. */
  ownData: EntityData | undefined
  readonly #core: Core
  readonly #bodies: Bodies

  constructor(core: Core, bodies: Bodies, id: number, slot: number, name?: string, tag?: string) {
    this.#core = core
    this.#bodies = bodies
    this.#picture = core.picture
    this.id = id
    this.slot = slot
    this.name = name
    this.tag = tag
  }

  get alive(): boolean {
    return this.slot >= 0
  }

  get data(): EntityData {
    this.ownData ??= {}
    return this.ownData
  }

  // Games use x and y for every entity in every tick, so their usual case calls nothing.
  get x(): number {
    return this.slot >= 0 ? this.#picture.poses[3 * this.slot] : this.#removed('x')
  }

  set x(value: number) {
    if (this.slot >= 0 && !this.isPoseWatched && Number.isFinite(value)) this.#picture.poses[3 * this.slot] = value
    else this.#setPose('x', 0, value)
  }

  get y(): number {
    return this.slot >= 0 ? this.#picture.poses[3 * this.slot + 1] : this.#removed('y')
  }

  set y(value: number) {
    if (this.slot >= 0 && !this.isPoseWatched && Number.isFinite(value)) this.#picture.poses[3 * this.slot + 1] = value
    else this.#setPose('y', 1, value)
  }

  get angle(): number {
    return this.#picture.poses[this.#living('angle') * POSE + 2]
  }

  set angle(value: number) {
    this.#setPose('angle', 2, value)
  }

  get vx(): number {
    return this.#motion('vx', 0)
  }

  set vx(value: number) {
    this.#setMotion('vx', 0, value)
  }

  get vy(): number {
    return this.#motion('vy', 1)
  }

  set vy(value: number) {
    this.#setMotion('vy', 1, value)
  }

  get spin(): number {
    return this.#motion('spin', 2)
  }

  set spin(value: number) {
    this.#setMotion('spin', 2, value)
  }

  get width(): number {
    return this.#picture.sizeAndScale[this.#living('width') * SIZE_AND_SCALE]
  }

  set width(value: number) {
    if (value < 0) notNegative(labelOf(this), 'width', value)
    this.#setSizeOrScale('width', 0, value)
  }

  get height(): number {
    return this.#picture.sizeAndScale[this.#living('height') * SIZE_AND_SCALE + 1]
  }

  set height(value: number) {
    if (value < 0) notNegative(labelOf(this), 'height', value)
    this.#setSizeOrScale('height', 1, value)
  }

  get scaleX(): number {
    return this.#picture.sizeAndScale[this.#living('scaleX') * SIZE_AND_SCALE + 2]
  }

  set scaleX(value: number) {
    this.#setSizeOrScale('scaleX', 2, value)
  }

  get scaleY(): number {
    return this.#picture.sizeAndScale[this.#living('scaleY') * SIZE_AND_SCALE + 3]
  }

  set scaleY(value: number) {
    this.#setSizeOrScale('scaleY', 3, value)
  }

  get opacity(): number {
    return this.#picture.sizeAndScale[this.#living('opacity') * SIZE_AND_SCALE + 4]
  }

  set opacity(value: number) {
    this.#setSizeOrScale('opacity', 4, Number.isFinite(value) ? Math.max(0, Math.min(1, value)) : value)
  }

  get depth(): number {
    return this.#picture.depths[this.#living('depth')]
  }

  set depth(value: number) {
    if (value === this.depth) return
    this.#picture.depths[this.slot] = Number.isFinite(value) ? value : this.#refuse('depth', value)
    this.#picture.depthsRevision++
  }

  get blend(): Blend {
    return BLENDS[this.#picture.blends[this.#living('blend')]]
  }

  set blend(value: Blend) {
    if (value === this.blend) return
    this.#picture.blends[this.slot] = BLENDS.indexOf(oneOf(labelOf(this), 'blend', value, BLENDS))
    logChange(this.#picture, this.slot)
  }

  get shape(): Shape | undefined {
    return this.#core.entities.recordAt(this.#living('shape')).shape
  }

  set shape(value: Shape | undefined) {
    setShape(this.#core, this.#living('shape'), value)
  }

  get frame(): number {
    return this.#picture.frames[this.#living('frame')]
  }

  set frame(value: number) {
    const { frames } = this.#sheet('frame')
    if (!Number.isInteger(value) || !frames[value]) whole(labelOf(this), 'frame', value, 0, frames.length - 1)
    this.#core.use(animationSystem).stop(this.slot)
    this.#core.use(animationSystem).show(this.slot, value)
  }

  get animation(): string | undefined {
    return this.#core.use(animationSystem).animationOf(this.#living('animation'))
  }

  get mass(): number {
    return this.#bodies.all[this.#living('mass')]?.description.mass ?? 0
  }

  get asleep(): boolean {
    const { dynamic, engine } = this.#bodies
    return dynamic.has(this.#living('asleep')) && engine.isAsleep(this.slot)
  }

  get parent(): SlottedEntity | undefined {
    const parent = this.#picture.parents[this.#living('parent')]
    return parent < 0 ? undefined : this.#core.table.handleAt(parent)
  }

  get look(): Look | undefined {
    // Equal looks share one object, which a game must not be able to change.
    const { look } = this.#core.entities.recordAt(this.#living('look'))
    return look && structuredClone(look)
  }

  get character(): Character {
    return (
      this.#core.use(charactersSystem).character(this.#living('character')) ?? this.#lacks('character', 'character')
    )
  }

  get emitter(): Emitter {
    return this.#core.use(particlesSystem).emitter(this.#living('emitter')) ?? this.#lacks('emitter', 'emitter')
  }

  get tiles(): Tiles {
    this.#living('tiles')
    return this.#core.use(tilesSystem).editorOf(this).tiles
  }

  toWorld(x: number = 0, y: number = 0): Pair {
    const slot = this.#living('toWorld')
    if (!Number.isFinite(x) || !Number.isFinite(y)) this.#checkAll('toWorld', { x, y })
    return this.#core.table.toWorld(slot, x, y)
  }

  teleport(x: number, y: number, angle?: number): void {
    const slot = this.#living('teleport')
    if (!Number.isFinite(x) || !Number.isFinite(y) || !Number.isFinite(angle ?? 0)) {
      this.#checkAll('teleport', { x, y, angle: angle ?? 0 })
    }
    const { poses } = this.#picture
    poses[slot * POSE] = x
    poses[slot * POSE + 1] = y
    if (angle !== undefined) poses[slot * POSE + 2] = angle
    teleported(this.#core, slot)
  }

  applyForce(fx: number, fy: number, at?: Pair): void {
    if (!Number.isFinite(fx) || !Number.isFinite(fy)) this.#checkAll('applyForce', { fx, fy })
    addForce(this.#bodies, this.#pushable('applyForce', at), fx, fy, 0, at)
  }

  applyImpulse(jx: number, jy: number, at?: Pair): void {
    if (!Number.isFinite(jx) || !Number.isFinite(jy)) this.#checkAll('applyImpulse', { jx, jy })
    addImpulse(this.#bodies, this.#pushable('applyImpulse', at), jx, jy, at)
  }

  applyTorque(torque: number): void {
    if (!Number.isFinite(torque)) this.#checkAll('applyTorque', { torque })
    addForce(this.#bodies, this.#pushable('applyTorque', undefined), 0, 0, torque)
  }

  setBody(changes: BodyOptions): void {
    this.#core.use(physicsSystem).change(this.#living('setBody'), changes)
  }

  setLook(changes: Look): void {
    setLook(this.#core, this.#living('setLook'), changes)
  }

  setParent(parent: Entity | undefined): void {
    setParent(this.#core, this.#living('setParent'), parent)
  }

  play(animation: string): void {
    const { animations } = this.#sheet('play')
    if (!animations.has(animation)) oneOf(`play on ${labelOf(this)}`, 'animation', animation, [...animations.keys()])
    if (animation !== this.animation) this.#core.use(animationSystem).play(this.slot, animation)
  }

  tween(to: TweenTargets & LookTweenTargets, options: TweenOptions): void {
    this.#core.use(tweensSystem).startOnEntity(this.#living('tween'), to, options)
  }

  remove(): void {
    if (this.slot >= 0) removeEntity(this.#core, this.slot)
  }

  [DESCRIBE](): EntityMarker {
    return { kind: 'entity', id: this.id, slot: this.slot, name: this.name, tag: this.tag, data: this.ownData }
  }

  #living(use: string): number {
    return this.slot >= 0 ? this.slot : this.#removed(use)
  }

  #setPose(field: string, index: number, value: number): void {
    const slot = this.#living(field)
    if (!Number.isFinite(value)) this.#refuse(field, value)
    this.#picture.poses[slot * POSE + index] = value
    const bodies = this.#bodies
    if (slot < bodies.all.length && bodies.all[slot] !== undefined) bodies.poseChanged(slot)
  }

  #setSizeOrScale(field: string, index: number, value: number): void {
    const at = this.#living(field) * SIZE_AND_SCALE + index
    if (!Number.isFinite(value)) this.#refuse(field, value)
    if (this.#picture.sizeAndScale[at] === value) return
    this.#picture.sizeAndScale[at] = value
    mirrorAtOnce(this.#picture, this.slot)
    this.#core.table.sizeOrScaleChanged(this.slot)
  }

  #motion(field: string, index: number): number {
    const slot = this.#living(field)
    const bodies = this.#bodies
    return bodies.all[slot] ? bodies.motionOf(slot)[3 * slot + index] : 0
  }

  #setMotion(field: string, index: number, value: number): void {
    const slot = this.#living(field)
    const bodies = this.#bodies
    const { description, walks } = bodies.all[slot] ?? this.#lacks(field, 'body')
    if (!Number.isFinite(value)) this.#refuse(field, value)
    const motion = bodies.motionOf(slot)
    // Setting what is already so must not keep a body awake.
    if (motion[3 * slot + index] === value || (index === 2 && (description.fixedRotation || walks))) return
    if (description.type === 'static') refuseIfStatic(labelOf(this), description.type, field)
    motion[3 * slot + index] = value
    bodies.velocityChanged(slot)
  }

  #pushable(call: string, at: Pair | undefined): number {
    if (!this.#bodies.all[this.#living(call)]) this.#lacks(call, 'body')
    if (at !== undefined) pair(call, 'at', at)
    return this.slot
  }

  #sheet(use: string): Sheet {
    return this.#core.use(animationSystem).sheetOf(this.#living(use)) ?? this.#lacks(use, 'look.image')
  }

  #checkAll(call: string, numbers: Record<string, number>): void {
    for (const field in numbers) finite(`${call} on ${labelOf(this)}`, field, numbers[field])
  }

  #refuse(field: string, value: unknown): never {
    return refuse(labelOf(this), field, 'a finite number', value)
  }

  #lacks(use: string, option: string): never {
    throw new EvenstepError(`${use}: ${labelOf(this)} has no ${option}. Give it one when it is spawned.`)
  }

  #removed(use: string): never {
    throw new EvenstepError(`${use}: ${labelOf(this)} was removed. Check .alive before using it.`)
  }
}
