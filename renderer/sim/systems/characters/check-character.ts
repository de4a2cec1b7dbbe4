import type { CharacterOptions } from '../../api/character.ts'
import { notNegative, options, positive, within } from '../../errors/check.ts'

/** Checked options. Those that are left out follow from the character's mass, or are no limit. */
export type CharacterSettings = CharacterOptions & Required<Omit<CharacterOptions, 'strength' | 'maxFallSpeed'>>

const KEYS = ['maxSlope', 'stepHeight', 'strength', 'coyoteTime', 'jumpBuffer', 'maxFallSpeed']
const STEEPEST_RADIANS = 1.5

export function checkCharacter(call: string, value: unknown): CharacterSettings {
  options(call, 'character', value, KEYS)
  const given = value as CharacterOptions
  const { maxSlope = 0.87, stepHeight = 4, coyoteTime = 0.1, jumpBuffer = 0.1, strength, maxFallSpeed } = given
  return {
    maxSlope: within(call, 'character.maxSlope (in radians)', maxSlope, 0, STEEPEST_RADIANS),
    stepHeight: notNegative(call, 'character.stepHeight', stepHeight),
    coyoteTime: notNegative(call, 'character.coyoteTime', coyoteTime),
    jumpBuffer: notNegative(call, 'character.jumpBuffer', jumpBuffer),
    ...(strength !== undefined && { strength: notNegative(call, 'character.strength', strength) }),
    ...(maxFallSpeed !== undefined && { maxFallSpeed: positive(call, 'character.maxFallSpeed', maxFallSpeed) }),
  }
}
