import { defineEffects } from 'evenstep/effects'

/** Darkness, lights, shadows and fades. */
export const effects = defineEffects()
