import type { Capability } from '../contract.ts'

export const capabilities: readonly Capability[] = ['polygons', 'capsules', 'chains', 'bullets', 'one-way platforms']
