// Apart from the adapters, so that they can be known without loading an engine.
import type { Capability } from './contract.ts'

/** Of matter, planck and Rapier. */
export const RIGID_BODY_CAPABILITIES: readonly Capability[] = [
  'polygons',
  'capsules',
  'chains',
  'contact rotation',
  'bullets',
  'one-way platforms',
  'sleeping',
  'distance joints',
  'rope joints',
  'spring joints',
  'pin joints',
  'weld joints',
  'slider joints',
  'drag joints',
  'breakable joints',
]

export const KINEMATICS_CAPABILITIES: readonly Capability[] = [
  'polygons',
  'capsules',
  'chains',
  'bullets',
  'one-way platforms',
]

/** matter-js has one kind of joint, which holds two points at a distance, and no edges or swept tests. */
export const MATTER_JS_CAPABILITIES: readonly Capability[] = [
  'polygons',
  'capsules',
  'contact rotation',
  'one-way platforms',
  'sleeping',
  'distance joints',
  'spring joints',
  'drag joints',
]
