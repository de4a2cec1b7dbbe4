import type { Capability } from '../contract.ts'

export const capabilities: readonly Capability[] = []
