import type { Audio, MusicOptions, SoundOptions } from '../../api/audio.ts'
import type { Entity } from '../../api/entity.ts'
import type { ShellRequest } from '../../api/preferences.ts'
import type { Assets } from '../../assets/assets.ts'
import type { SlottedEntity } from '../../core/entities/entity-table.ts'
import { options as checkOptions, oneOf, refuse, within } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { Listener } from './listener.ts'
import {
  isSameCommand,
  type LastingSounds,
  MAX_VOICES_OF_ONE_SOUND,
  type SoundCommand,
  type SoundReport,
  type SourceLoop,
} from './sound-command.ts'

/** Between two takes. More could not be heard, as the mixer has fewer voices. */
const MAX_WAITING = 64
const MAX_LOOPS = 16
const MAX_SOURCE_LOOPS = 1024
const DEFAULT_FADE_SECONDS = 0.5
const SOUND_OPTIONS: readonly string[] = ['volume', 'pan', 'x', 'y', 'source', 'range', 'pitch', 'group']
const MUSIC_OPTIONS: readonly string[] = ['volume', 'pitch', 'fade']
const GROUPS = ['effects', 'music'] as const
const NO_OPTIONS = {}
const NO_SOURCES: readonly SourceLoop[] = []

/** A game's `audio`. It only queues commands, as plain data, for a page to play. */
export class AudioCommands implements Audio {
  readonly #sounds: readonly string[]
  readonly #listener: Listener
  #plays: SoundCommand[] = []
  #requests: ShellRequest[] = []
  #lasting: LastingSounds = { music: undefined, fadeSeconds: DEFAULT_FADE_SECONDS, loops: [] }
  #reported: LastingSounds = this.#lasting

  constructor(assets: Assets, listener: Listener) {
    this.#sounds = [...assets.sounds.keys()]
    this.#listener = listener
  }

  play(sound: string, options: SoundOptions = NO_OPTIONS): void {
    const command = this.#listener.place('audio.play', this.#check('audio.play', sound, options), options)
    const plays = this.#plays
    let alike = 0
    for (let index = 0; index < plays.length; index++) if (plays[index].sound === sound) alike++
    // One that is out of range must not take the voice of one that is heard.
    if (command.volume > 0 && plays.length < MAX_WAITING && alike < MAX_VOICES_OF_ONE_SOUND) plays.push(command)
  }

  loop(sound: string, options: SoundOptions = NO_OPTIONS): void {
    const call = 'audio.loop'
    const command = this.#check(call, sound, options)
    const lasting = this.#lasting
    if (options.source === undefined) {
      const loops = withLoop(lasting.loops, this.#listener.place(call, command, options), MAX_LOOPS)
      if (loops !== lasting.loops) this.#lasting = { ...lasting, loops }
    } else {
      const sources = withLoop(
        lasting.sources ?? NO_SOURCES,
        this.#listener.follow(call, command, options),
        MAX_SOURCE_LOOPS,
      )
      if (sources !== lasting.sources) this.#lasting = { ...lasting, sources }
    }
  }

  stop(sound: string, source?: Entity): void {
    oneOf('audio.stop', 'sound', sound, this.#sounds)
    const slot = (source as SlottedEntity | undefined)?.slot
    if (source !== undefined && typeof slot !== 'number') refuse('audio.stop', 'source', 'an entity', source)
    this.#endLoops(sound, slot)
  }

  music(sound: string | undefined, options: MusicOptions = NO_OPTIONS): void {
    checkOptions('audio.music', '', options, MUSIC_OPTIONS)
    const fadeSeconds = within('audio.music', 'fade', options.fade ?? DEFAULT_FADE_SECONDS, 0, 60)
    const music = sound === undefined ? undefined : this.#check('audio.music', sound, options, MUSIC_OPTIONS, 'music')
    if (!isSameCommand(music, this.#lasting.music)) this.#lasting = { ...this.#lasting, music, fadeSeconds }
  }

  /** Queues a request for the page, which gets it with the sounds of the same tick. */
  request(request: ShellRequest): void {
    if (this.#requests.length < MAX_WAITING) this.#requests.push(request)
  }

  /** What has happened since the last take, if anything has. Sources may have moved, and so always count. */
  take(): SoundReport | undefined {
    const { music, fadeSeconds, loops, sources = NO_SOURCES } = this.#lasting
    const isQuiet = this.#plays.length === 0 && this.#requests.length === 0 && sources.length === 0
    if (isQuiet && this.#lasting === this.#reported) return undefined
    const lasting = { music, fadeSeconds, loops: [...loops, ...this.#listener.audible(sources)] }
    const report = { plays: this.#plays, lasting, requests: this.#requests }
    this.#plays = []
    this.#requests = []
    this.#reported = this.#lasting
    return report
  }

  removeEntity(slot: number): void {
    this.#endLoops(undefined, slot)
  }

  /** Ends the loops that follow no entity. Music goes on, so that one piece can span several scenes. */
  leaveScene(): void {
    if (this.#lasting.loops.length > 0) this.#lasting = { ...this.#lasting, loops: [] }
  }

  save(): LastingSounds {
    return this.#lasting
  }

  load(saved: LastingSounds): void {
    this.#lasting = { ...saved }
  }

  /** Undefined stands for any sound, or any source. */
  #endLoops(sound: string | undefined, slot: number | undefined): void {
    const lasting = this.#lasting
    const loops = withoutLoops(lasting.loops, sound, slot)
    const sources = lasting.sources && withoutLoops(lasting.sources, sound, slot)
    if (loops !== lasting.loops || sources !== lasting.sources) this.#lasting = { ...lasting, loops, sources }
  }

  #check(
    call: string,
    sound: string,
    options: SoundOptions,
    known: readonly string[] = SOUND_OPTIONS,
    group: SoundCommand['group'] = 'effects',
  ): SoundCommand {
    oneOf(call, 'sound', sound, this.#sounds)
    checkOptions(call, '', options, known)
    return {
      sound,
      volume: within(call, 'volume', options.volume ?? 1, 0, 4),
      pan: within(call, 'pan', options.pan ?? 0, -1, 1),
      pitch: within(call, 'pitch', options.pitch ?? 1, 1 / 16, 16),
      group: oneOf(call, 'group', options.group ?? group, GROUPS),
    }
  }
}

/** The same list if it already has that loop as it is. */
function withLoop<Loop extends SoundCommand & { readonly range?: number }>(
  loops: readonly Loop[],
  loop: Loop,
  max: number,
): readonly Loop[] {
  for (let index = 0; index < loops.length; index++) {
    const other = loops[index]
    if (other.sound !== loop.sound || other.slot !== loop.slot) continue
    return isSameCommand(other, loop) && other.range === loop.range ? loops : loops.with(index, loop)
  }
  if (loops.length < max) return [...loops, loop]
  throw new EvenstepError(
    `audio.loop: '${loop.sound}' would be one more than the ${max} loops that can play at once. Stop one first.`,
  )
}

/** The same list if none of it matches. */
function withoutLoops<Loop extends SoundCommand>(
  loops: readonly Loop[],
  sound?: string,
  slot?: number,
): readonly Loop[] {
  let left = loops
  for (let index = loops.length - 1; index >= 0; index--) {
    const loop = loops[index]
    if ((sound ?? loop.sound) === loop.sound && (slot ?? loop.slot) === loop.slot) left = left.toSpliced(index, 1)
  }
  return left
}
