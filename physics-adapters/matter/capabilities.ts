import type { Capability } from '../contract.ts'

export const capabilities: readonly Capability[] = [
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
