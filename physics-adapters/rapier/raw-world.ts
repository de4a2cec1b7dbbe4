import {
  CCDSolver,
  type EventQueue,
  type PhysicsHooks,
  PhysicsPipeline,
  SerializationPipeline,
  type Vector,
  VectorOps,
  World,
} from '@dimforge/rapier2d-compat'

export type RawVector = ReturnType<typeof VectorOps.intoRaw>

/**
 * The WebAssembly objects of one Rapier world. We call them directly, because Rapier's `World` allocates in each call.
 * It also makes an object for every body and collider, which would double the cost of a restore, so it is made late.
 */
export class RawWorld {
  readonly parameters: World['integrationParameters']['raw']
  readonly islands: World['islands']['raw']
  readonly broadPhase: World['broadPhase']['raw']
  readonly narrowPhase: World['narrowPhase']['raw']
  readonly bodies: World['bodies']['raw']
  readonly colliders: World['colliders']['raw']
  readonly softBodies: World['softBodies']['raw']
  readonly joints: World['impulseJoints']['raw']
  readonly multibodies: World['multibodyJoints']['raw']
  // These hold only caches, which belong to the sets above and are not serialised.
  private readonly ccd: CCDSolver['raw']
  private readonly pipeline: PhysicsPipeline['raw']
  private readonly serializer: SerializationPipeline['raw'] = new SerializationPipeline().raw
  private readonly firstGravity: Vector
  private wrapper: World | undefined

  constructor(snapshot: Uint8Array) {
    const parts = this.serializer.deserializeAll(snapshot)
    if (!parts) {
      this.serializer.free()
      throw new Error("'rapier' could not restore its world: the snapshot is damaged, or is from another version.")
    }
    this.firstGravity = VectorOps.fromRaw(parts.takeGravity() as RawVector) as Vector
    this.parameters = parts.takeIntegrationParameters() as RawWorld['parameters']
    this.islands = parts.takeIslandManager() as RawWorld['islands']
    this.broadPhase = parts.takeBroadPhase() as RawWorld['broadPhase']
    this.narrowPhase = parts.takeNarrowPhase() as RawWorld['narrowPhase']
    this.bodies = parts.takeBodies() as RawWorld['bodies']
    this.colliders = parts.takeColliders() as RawWorld['colliders']
    this.softBodies = parts.takeSoftBodies() as RawWorld['softBodies']
    this.joints = parts.takeImpulseJoints() as RawWorld['joints']
    this.multibodies = parts.takeMultibodyJoints() as RawWorld['multibodies']
    parts.free()
    this.ccd = new CCDSolver().raw
    this.pipeline = new PhysicsPipeline().raw
  }

  /** Change its fields to change gravity. */
  get gravity(): Vector {
    return this.wrapper?.gravity ?? this.firstGravity
  }

  /** Rapier's own wrapper round these objects. */
  get world(): World {
    this.wrapper ??= new World(
      this.firstGravity,
      this.parameters,
      this.islands,
      this.broadPhase,
      this.narrowPhase,
      this.bodies,
      this.colliders,
      this.softBodies,
      this.joints,
      this.multibodies,
      this.ccd,
      this.pipeline,
      this.serializer,
    )
    return this.wrapper
  }

  /** `World.step`, less the walk over every body and collider with which that looks for torn soft bodies. */
  step(scratch: RawVector, events: EventQueue, hooks: PhysicsHooks): void {
    this.pipeline.stepWithEvents(
      this.gravityIn(scratch),
      this.parameters,
      this.islands,
      this.broadPhase,
      this.narrowPhase,
      this.bodies,
      this.colliders,
      this.softBodies,
      this.joints,
      this.multibodies,
      this.ccd,
      events.raw,
      hooks,
      hooks.filterContactPair,
      hooks.filterIntersectionPair,
    )
  }

  serialize(scratch: RawVector): Uint8Array {
    return this.serializer.serializeAll(
      this.gravityIn(scratch),
      this.parameters,
      this.islands,
      this.broadPhase,
      this.narrowPhase,
      this.bodies,
      this.colliders,
      this.softBodies,
      this.joints,
      this.multibodies,
    ) as Uint8Array
  }

  removeBody(handle: number): void {
    this.bodies.remove(handle, this.islands, this.colliders, this.softBodies, this.joints, this.multibodies)
  }

  /** Has the wrapper drop its objects for whatever was removed behind its back. It walks over all of them. */
  syncWrapper(): void {
    this.wrapper?.bodies.unmapRemovedBodies()
    this.wrapper?.colliders.unmapRemovedColliders()
    this.wrapper?.impulseJoints.unmapRemovedJoints()
  }

  free(): void {
    if (this.wrapper) {
      this.wrapper.free()
      return
    }
    const sets = [this.islands, this.bodies, this.colliders, this.softBodies, this.joints, this.multibodies]
    const rest = [this.parameters, this.broadPhase, this.narrowPhase, this.ccd, this.pipeline, this.serializer]
    for (const part of [...sets, ...rest]) part.free()
  }

  private gravityIn(vector: RawVector): RawVector {
    vector.x = this.gravity.x
    vector.y = this.gravity.y
    return vector
  }
}
