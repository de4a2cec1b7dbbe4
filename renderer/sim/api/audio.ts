import type { Entity } from './entity.ts'

/** What a player can turn down. 'master' holds the other two. */
export type VolumeGroup = 'master' | 'music' | 'effects'
export const VOLUME_GROUPS: readonly VolumeGroup[] = ['master', 'music', 'effects']

/** How a sound is played. */
export interface SoundOptions {
  /** From 0 to 4. 1, the default, is as it was recorded. */
  readonly volume?: number
  /** From −1 (left) to 1 (right). */
  readonly pan?: number
  /** Pans it by where this place of the world is on screen. Not with `pan`. */
  readonly x?: number
  /** With `x` and `range`: the place's y. */
  readonly y?: number
  /** The entity that it comes from, in place of `x` and `y`. Each source has a loop of its own, which follows it. */
  readonly source?: Entity
  /** How far from the middle of the screen it is heard, in the world's pixels. With `source`, the game's width unless given. */
  readonly range?: number
  /** Its speed, from 1⁄16 to 16: 2 is an octave higher. */
  readonly pitch?: number
  /** 'effects' unless given. */
  readonly group?: 'music' | 'effects'
}

/** How music is played. */
export interface MusicOptions {
  /** From 0 to 4. 1, the default, is as it was recorded. */
  readonly volume?: number
  /** Its speed, from 1⁄16 to 16. */
  readonly pitch?: number
  /** Seconds in which it comes in and the music before it goes out. 0.5 unless given. */
  readonly fade?: number
}

/** A game's sound. It never changes what the game does, and is silent with no window. */
export interface Audio<Asset extends string = string> {
  /** Plays a sound from `assets` once. */
  play(sound: Asset, options?: SoundOptions): void
  /** Repeats a sound, such as a motor's, until `stop` or the end of the scene. Call it again to change its options. */
  loop(sound: Asset, options?: SoundOptions): void
  /** Ends that source's `loop` of a sound, or with no source every loop of it. */
  stop(sound: Asset, source?: Entity): void
  /** Fades over to looping music, or with `undefined` to none. Naming what already plays does not restart it. */
  music(sound: Asset | undefined, options?: MusicOptions): void
}
