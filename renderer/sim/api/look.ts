import type { Pair } from '../errors/check.ts'

/**
 * How an entity is drawn: its `image`, or its `text`, or else its shape. Colours are written as in CSS: '#4e6',
 * '#40e06080', 'rgb(…)', 'hsl(…)' or a name.
 */
export interface Look<Asset extends string = string> {
  readonly fill?: string
  readonly stroke?: string
  /** 1 unless given. */
  readonly lineWidth?: number
  /** An image or atlas from `assets`. */
  readonly image?: Asset
  /** A frame of the image, by number or by its name in the atlas. */
  readonly frame?: number | string
  /** An animation of the image, to play from the start. */
  readonly animation?: string
  /** The size at which the image is drawn. Its own unless given. */
  readonly size?: Pair
  /** The point of the image that lies at `x, y`, as fractions of its size. Its atlas's pivot or its centre unless given. */
  readonly anchor?: Pair
  /** Repeats the image without end. */
  readonly repeat?: 'x' | 'y' | 'both'
  /** Nine-slice: the borders that keep their size when the image is stretched. One for all, or left, top, right and bottom. */
  readonly slice?: number | readonly [number, number, number, number]
  readonly text?: string
  /** A font from `assets`, or a CSS family. */
  readonly font?: string
  /** 16 unless given, or a bitmap font's own size. */
  readonly fontSize?: number
  readonly bold?: boolean
  /** Where the text lies about `x`. 'center' unless given. */
  readonly align?: 'left' | 'center' | 'right'
  /** Which part of the text lies at `y`. 'middle' unless given. */
  readonly verticalAlign?: 'top' | 'middle' | 'bottom'
  /** The width at which lines are wrapped. */
  readonly wrap?: number
  /** How many letters of the text are shown, each where it lies in the whole. All unless given. */
  readonly reveal?: number
  /** The direction in which the text is read. With 'auto', the default, each line's first letter decides. */
  readonly direction?: 'auto' | 'ltr' | 'rtl'
  /** Multiplies the colours. */
  readonly tint?: string
  /** From 0 to 1: how far its colours go to white, as when it is hit. */
  readonly flash?: number
  readonly blendMode?: BlendMode
  readonly flipX?: boolean
  readonly flipY?: boolean
  /** One of the game's `layers`. 'main' unless given. */
  readonly layer?: string
  /** Scrolls this entity by another factor than its layer's. */
  readonly parallax?: number | Pair
}

/** A group of entities that scroll together. */
export interface LayerOptions {
  /** Layers of greater depth are drawn over those of less. 'main' has 0. */
  readonly depth?: number
  /** How far it scrolls for each pixel that the camera does: 0.5 is distant, 1 (the default) is the world. */
  readonly parallax?: number | Pair
  /** In screen coordinates, whatever the camera does. */
  readonly fixed?: boolean
  /** `false` scrolls it a tick at a time. */
  readonly blended?: boolean
  /** With 'y', entities of equal depth are drawn from the top of the world down, and a child with its parent. */
  readonly sort?: 'depth' | 'y'
  /** Shows only the part within left, top, width and height on the screen. */
  readonly clip?: readonly [number, number, number, number]
}

/** What is blended between ticks: everything, position alone, or nothing. */
export type Blend = 'all' | 'position' | 'none'

/** How a look's colours combine with what lies under it. */
export type BlendMode = 'normal' | 'add' | 'multiply' | 'screen'
