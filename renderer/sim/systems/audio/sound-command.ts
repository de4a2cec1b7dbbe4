import type { ShellRequest } from '../../api/preferences.ts'

/** More of one sound at once would only be louder, and would crowd out the others. */
export const MAX_VOICES_OF_ONE_SOUND = 6

/** A sound with all its options settled. */
export interface SoundCommand {
  readonly sound: string
  readonly volume: number
  readonly pan: number
  readonly pitch: number
  readonly group: 'music' | 'effects'
  /** For a loop that follows an entity: that one's slot. */
  readonly slot?: number
}

/** A loop that follows an entity. Its volume is that at no distance. */
export interface SourceLoop extends SoundCommand {
  readonly slot: number
  readonly range: number
}

/** What goes on sounding. It is state, so it is saved and rewound with the game. Never changed in place. */
export interface LastingSounds {
  readonly music: SoundCommand | undefined
  readonly fadeSeconds: number
  readonly loops: readonly SoundCommand[]
  readonly sources?: readonly SourceLoop[]
}

/** What some ticks ask of the page. Its loops include those of the sources that can be heard. */
export interface SoundReport {
  readonly plays: readonly SoundCommand[]
  readonly lasting: LastingSounds
  readonly requests: readonly ShellRequest[]
}

export function isSameCommand(a: SoundCommand | undefined, b: SoundCommand | undefined): boolean {
  if (!a || !b) return a === b
  return a.sound === b.sound && a.volume === b.volume && a.pan === b.pan && a.pitch === b.pitch && a.group === b.group
}
