import type { Audio, MusicOptions, SoundOptions } from '../../api/audio.ts'
import type { PreferenceRequest } from '../../api/preferences.ts'
import type { Assets } from '../../assets/assets.ts'
import { options as checkOptions, finite, oneOf, type Pair, refuse, within } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'

/** Between two takes. More could not be heard, as the mixer has fewer voices. */
const MAX_WAITING = 64
/** More of one sound at once would only be louder, and would crowd out the others. */
export const MAX_VOICES_OF_ONE_SOUND = 6
const MAX_LOOPS = 16
const DEFAULT_FADE_SECONDS = 0.5
/** The pan of a sound at the edge of the screen. All the way to one ear is unpleasant in headphones. */
const EDGE_PAN = 0.75
const SOUND_OPTIONS: readonly string[] = ['volume', 'pan', 'x', 'pitch', 'group']
const MUSIC_OPTIONS: readonly string[] = ['volume', 'pitch', 'fade']
const GROUPS = ['effects', 'music'] as const
const NO_OPTIONS = {}

/** A sound with all its options settled. */
export interface SoundCommand {
  readonly sound: string
  readonly volume: number
  readonly pan: number
  readonly pitch: number
  readonly group: 'music' | 'effects'
}

/** What goes on sounding. It is state, so it is saved and rewound with the game. Never changed in place. */
export interface LastingSounds {
  readonly music: SoundCommand | undefined
  readonly fadeSeconds: number
  readonly loops: readonly SoundCommand[]
}

/** What some ticks ask of the page. */
export interface SoundReport {
  readonly plays: readonly SoundCommand[]
  readonly lasting: LastingSounds
  readonly requests: readonly PreferenceRequest[]
}

interface Viewer {
  toScreen(x: number, y: number): Pair
}

/** A game's `audio`. It only takes notes, as plain data, for a page to play. */
export class AudioCommands implements Audio {
  readonly #sounds: readonly string[]
  readonly #camera: Viewer
  readonly #size: Pair
  #plays: SoundCommand[] = []
  #requests: PreferenceRequest[] = []
  #lasting: LastingSounds = { music: undefined, fadeSeconds: DEFAULT_FADE_SECONDS, loops: [] }
  #reported: LastingSounds = this.#lasting

  constructor(assets: Assets, camera: Viewer, size: Pair) {
    this.#sounds = [...assets.sounds.keys()]
    this.#camera = camera
    this.#size = size
  }

  play(sound: string, options: SoundOptions = NO_OPTIONS): void {
    const command = this.#settle('audio.play', sound, options, SOUND_OPTIONS)
    const plays = this.#plays
    let alike = 0
    for (let index = 0; index < plays.length; index++) if (plays[index].sound === sound) alike++
    if (plays.length < MAX_WAITING && alike < MAX_VOICES_OF_ONE_SOUND) plays.push(command)
  }

  loop(sound: string, options: SoundOptions = NO_OPTIONS): void {
    const command = this.#settle('audio.loop', sound, options, SOUND_OPTIONS)
    const { loops } = this.#lasting
    const index = this.#loopOf(sound)
    if (index >= 0 && isSame(loops[index], command)) return
    if (index < 0 && loops.length === MAX_LOOPS)
      throw new EvenstepError(
        `audio.loop: '${sound}' would be one more than the ${MAX_LOOPS} loops that can play at once. Stop one first.`,
      )
    this.#lasting = { ...this.#lasting, loops: index < 0 ? [...loops, command] : loops.with(index, command) }
  }

  stop(sound: string): void {
    const index = this.#loopOf(oneOf('audio.stop', 'sound', sound, this.#sounds))
    if (index >= 0) this.#lasting = { ...this.#lasting, loops: this.#lasting.loops.toSpliced(index, 1) }
  }

  music(sound: string | undefined, options: MusicOptions = NO_OPTIONS): void {
    checkOptions('audio.music', '', options, MUSIC_OPTIONS)
    const fadeSeconds = within('audio.music', 'fade', options.fade ?? DEFAULT_FADE_SECONDS, 0, 60)
    const music = sound === undefined ? undefined : this.#settle('audio.music', sound, options, MUSIC_OPTIONS, 'music')
    if (!isSame(music, this.#lasting.music)) this.#lasting = { ...this.#lasting, music, fadeSeconds }
  }

  /** Passes a change of the player's preferences to the page, which keeps them. */
  request(request: PreferenceRequest): void {
    if (this.#requests.length < MAX_WAITING) this.#requests.push(request)
  }

  /** What has happened since the last take, if anything has. */
  take(): SoundReport | undefined {
    if (this.#plays.length === 0 && this.#requests.length === 0 && this.#lasting === this.#reported) return undefined
    const report = { plays: this.#plays, lasting: this.#lasting, requests: this.#requests }
    this.#plays = []
    this.#requests = []
    this.#reported = this.#lasting
    return report
  }

  /** Ends the loops. Music goes on, so that one piece can span several scenes. */
  leaveScene(): void {
    if (this.#lasting.loops.length > 0) this.#lasting = { ...this.#lasting, loops: [] }
  }

  save(): LastingSounds {
    return this.#lasting
  }

  load(saved: LastingSounds): void {
    this.#lasting = { music: saved.music, fadeSeconds: saved.fadeSeconds, loops: [...saved.loops] }
  }

  #loopOf(sound: string): number {
    const { loops } = this.#lasting
    for (let index = 0; index < loops.length; index++) if (loops[index].sound === sound) return index
    return -1
  }

  #settle(
    call: string,
    sound: string,
    options: SoundOptions,
    known: readonly string[],
    group: SoundCommand['group'] = 'effects',
  ): SoundCommand {
    oneOf(call, 'sound', sound, this.#sounds)
    checkOptions(call, '', options, known)
    let pan = within(call, 'pan', options.pan ?? 0, -1, 1)
    if (options.x !== undefined) {
      if (options.pan !== undefined) refuse(call, 'pan', 'to be left out where x is given', options.pan)
      const across = this.#camera.toScreen(finite(call, 'x', options.x), 0)[0] / this.#size[0]
      pan = EDGE_PAN * Math.max(-1, Math.min(1, 2 * across - 1))
    }
    return {
      sound,
      volume: within(call, 'volume', options.volume ?? 1, 0, 4),
      pan,
      pitch: within(call, 'pitch', options.pitch ?? 1, 1 / 16, 16),
      group: oneOf(call, 'group', options.group ?? group, GROUPS),
    }
  }
}

function isSame(a: SoundCommand | undefined, b: SoundCommand | undefined): boolean {
  if (!a || !b) return a === b
  return a.sound === b.sound && a.volume === b.volume && a.pan === b.pan && a.pitch === b.pitch && a.group === b.group
}
