import type { Capability } from '../../physics-adapters/contract.ts'
import type { Harness } from './harness.ts'

/** A world whose right outcome is known. */
export interface Scene {
  readonly name: string
  readonly needs: readonly Capability[]
  /** The settings that it is played in besides the default one. */
  readonly also?: readonly Setting[]
  play(harness: Harness): void
}

/** A tick rate, size and mass to play a scene at. None of them should change its outcome. */
export interface Setting {
  readonly name: string
  readonly tickRate: number
  /** Multiplies the sizes of bodies. */
  readonly scale: number
  /** Mass per px². */
  readonly density: number
}

export const DEFAULT_SETTING: Setting = { name: '', tickRate: 60, scale: 1, density: 1 }

export const RATES: readonly Setting[] = [
  { ...DEFAULT_SETTING, name: 'at 30 ticks a second', tickRate: 30 },
  { ...DEFAULT_SETTING, name: 'at 120 ticks a second', tickRate: 120 },
]

/** A box of 40 px becomes one of 4 px and mass 0.01, and one of 1,000 px and mass 10,000,000. */
export const SIZES: readonly Setting[] = [
  { ...DEFAULT_SETTING, name: 'small and light', scale: 0.1, density: 0.01 / 16 },
  { ...DEFAULT_SETTING, name: 'large and heavy', scale: 25, density: 10 },
]

export const RATES_AND_SIZES: readonly Setting[] = [...RATES, ...SIZES]
