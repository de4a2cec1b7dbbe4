// `evenstep/physics`: even motion, replays and packaging for a physics world that a game steps itself.
export { definePhysics } from './core/define-physics.ts'
export type { BodyEntity, BodyPose, PhysicsOptions, PhysicsSaving, PhysicsState } from './core/options.ts'
