import { VOLUME_GROUPS, type VolumeGroup } from '../../sim/api/audio.ts'
import { indexOfCode } from '../../sim/api/codes.ts'
import type { Rebinding } from '../../sim/input/latch.ts'

const FORMAT = 1

/** What a player has chosen in one game. */
export interface PlayerSettings {
  readonly volumes: Readonly<Record<VolumeGroup, number>>
  readonly bindings: readonly Rebinding[]
  readonly fullScreen: boolean
}

export const DEFAULT_SETTINGS: PlayerSettings = {
  volumes: { master: 1, music: 1, effects: 1 },
  bindings: [],
  fullScreen: false,
}

export function writeSettings(settings: PlayerSettings): string {
  return JSON.stringify({ format: FORMAT, ...settings })
}

/** Keeps what is sound in a settings file, and takes the default for the rest. Says so if it cannot read it at all. */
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
  return { volumes, bindings, fullScreen: file.fullScreen === true }
}

function isRebinding(value: Partial<Rebinding> | null): boolean {
  return Number.isInteger(value?.player) && typeof value?.control === 'string' && indexOfCode(value.code ?? '') >= 0
}
