// matter-js counts in pixels and milliseconds, and gives velocities in pixels per step of 1/60 s.

export const MS_PER_SECOND = 1000
/** The step that matter-js is tuned for, and the longest that it takes without a warning. */
export const BASE_STEP_MS = 1000 / 60
/** Its default density is 0.001 and ours is 1. With this, an entity weighs what a matter-js body of its size does. */
export const MASS_SCALE = 0.001
/** From px/s² to px/ms². */
export const ACCELERATION_SCALE = 1e-6
export const FORCE_SCALE: number = MASS_SCALE * ACCELERATION_SCALE
/**
 * matter-js gives its bodies four times their true inertia, and its constraints overshoot on a body with less. Ours get
 * the same, and torques are scaled to match.
 */
export const INERTIA_SCALE: number = 4 * MASS_SCALE
export const TORQUE_SCALE: number = INERTIA_SCALE * ACCELERATION_SCALE
