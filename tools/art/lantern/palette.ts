import { type Palette, Pixels } from '../pixel/pixels.ts'

export const INK = 0x120c1c

/** A capital is the darker shade of its small letter. */
const PALETTE: Palette = {
  k: INK,
  w: 0xfff8e8,
  y: 0xffe070,
  Y: 0xe0a030,
  o: 0xff8a30,
  O: 0xc04820,
  r: 0xe84848,
  R: 0x982838,
  f: 0xf8c8a0,
  n: 0xb88050,
  N: 0x704830,
  s: 0xb0a8b8,
  S: 0x686078,
  g: 0x78e078,
  G: 0x389858,
  b: 0x60b8f8,
  B: 0x3060b8,
  p: 0xb878f0,
  P: 0x6c40a8,
  d: 0x3c2860,
  D: 0x241838,
  i: 0xf090a8,
  t: 0x48b0a0,
  T: 0x286868,
}

/** Outlines rows of letters, and stands them on the floor of a frame of 16 px, or `lift` above it. */
export function sprite(drawing: string, lift = 0, swaps: Readonly<Record<string, string>> = {}): Pixels {
  const art = Pixels.of(
    drawing.replace(/\w/g, (letter) => swaps[letter] ?? letter),
    PALETTE,
  )
  return new Pixels(16, 16).stamp(art, Math.floor((16 - art.width) / 2), 15 - art.height - lift).outlined(INK)
}

/** The same, in the middle of the frame. */
export function centred(drawing: string, swaps?: Readonly<Record<string, string>>): Pixels {
  return sprite(drawing, Math.floor((14 - drawing.trim().split(/\s+/).length) / 2), swaps)
}

/** Each animation's frames, at ten a second. */
export type Animations = Record<string, Pixels[]>

export function held(frames: readonly Pixels[], times: number): Pixels[] {
  return frames.flatMap((frame) => Array<Pixels>(times).fill(frame))
}
