import { VOLUME_GROUPS, type VolumeGroup } from '../../sim/api/audio.ts'
import { indexOfCode } from '../../sim/api/codes.ts'
import type { Rebinding } from '../../sim/input/latch.ts'

const FORMAT = 1

/** What a player has chosen in one game. */
export interface PlayerSettings {
  readonly volumes: Readonly<Record<VolumeGroup, number>>
  readonly bindings: readonly Rebinding[]
  readonly fullScreen: boolean
  /** The language and the game's own settings, by name: only those that the player has changed. */
  readonly own: Readonly<Record<string, unknown>>
}

export const DEFAULT_SETTINGS: PlayerSettings = {
  volumes: { master: 1, music: 1, effects: 1 },
  bindings: [],
  fullScreen: false,
  own: {},
}

export function writeSettings(settings: PlayerSettings): string {
  return JSON.stringify({ format: FORMAT, ...settings })
}

/** Keeps the valid parts of a settings file, and takes the default for the rest. Returns why, if it cannot be read. */
export function readSettings(text: string): PlayerSettings | 'damaged' | 'newer' {
  let file: Partial<PlayerSettings> & { format?: unknown }
  try {
    file = JSON.parse(text.trim()) ?? {}
  } catch {
    return 'damaged'
  }
  if (file.format !== FORMAT) return typeof file.format === 'number' && file.format > FORMAT ? 'newer' : 'damaged'
  const volumes = { ...DEFAULT_SETTINGS.volumes }
  for (const group of VOLUME_GROUPS) {
    const volume = file.volumes?.[group]
    if (typeof volume === 'number' && volume >= 0 && volume <= 1) volumes[group] = volume
  }
  const bindings = Array.isArray(file.bindings) ? file.bindings.filter(isRebinding) : []
  const own = typeof file.own === 'object' ? { ...file.own } : {}
  return { volumes, bindings, fullScreen: file.fullScreen === true, own }
}

function isRebinding(value: Partial<Rebinding> | null): boolean {
  return Number.isInteger(value?.player) && typeof value?.control === 'string' && indexOfCode(value.code ?? '') >= 0
}
