import type { Colour } from '../pixel/pixels.ts'

/** The colours of one level. Each ramp runs from light to dark, but the sky's, which runs from top to bottom. */
export interface Theme {
  readonly name: 'meadow' | 'caverns' | 'summit'
  readonly sky: readonly Colour[]
  readonly turf: readonly Colour[]
  readonly rock: readonly Colour[]
  readonly leaves: readonly Colour[]
  readonly liquid: readonly Colour[]
  /** The lit side and the body of the three distant layers, from the farthest. */
  readonly distance: readonly (readonly [Colour, Colour])[]
}

export const INK = 0x241a2e
export const WOOD = [0xe0a868, 0xb87a44, 0x8a5433, 0x5c3628]
export const BRASS = [0xfff4b0, 0xffcf48, 0xe0922a, 0x9a5a24]
export const STEEL = [0xf2f5fa, 0xb9c3d6, 0x7d88a6, 0x4c5472]

export const MEADOW: Theme = {
  name: 'meadow',
  sky: [0x4f9fe8, 0x62b2f0, 0x7cc6f5, 0x9fdaf7, 0xc6ecf6, 0xe8f8ec],
  turf: [0xb9ea62, 0x74c947, 0x409a45, 0x2a6a42],
  rock: [0xc99462, 0xa8704c, 0x86543f, 0x623c36, 0x4a2e33, 0x3d2730],
  leaves: [0xa3dd5c, 0x62b84a, 0x3d8f49, 0x2b6648],
  liquid: [0xe8fbff, 0x6cc8f2, 0x3f9be0, 0x2f74c4],
  distance: [
    [0xb4d6f0, 0x93bbe6],
    [0x96d6b4, 0x7cc3ab],
    [0x62b08c, 0x4c9a82],
  ],
}

export const CAVERNS: Theme = {
  name: 'caverns',
  sky: [0x130f26, 0x191331, 0x21173c, 0x2d1a44, 0x411f49, 0x5e2749],
  turf: [0x9df5d8, 0x4fd0bd, 0x2c94a0, 0x23597a],
  rock: [0x8a7fb8, 0x6c619c, 0x524880, 0x3a3260, 0x272246, 0x1d1936],
  leaves: [0xffd9f7, 0xf08ae0, 0xb052cf, 0x6e3aa6],
  liquid: [0xfff1a0, 0xffb63c, 0xf2702a, 0xc43c2c],
  distance: [
    [0x33214f, 0x2a1c45],
    [0x3b2759, 0x241a40],
    [0x3d2f63, 0x1a1531],
  ],
}

export const SUMMIT: Theme = {
  name: 'summit',
  sky: [0x25225a, 0x3f2f74, 0x6a3f88, 0xa8538e, 0xe8788a, 0xffb088],
  turf: [0xffffff, 0xe6ecff, 0xb4bfee, 0x7f86c6],
  rock: [0x93a0c4, 0x727ea8, 0x565f8a, 0x3e446c, 0x2c3054, 0x232646],
  leaves: [0xf4f6ff, 0x3f8a86, 0x2c6472, 0x22465c],
  liquid: MEADOW.liquid,
  distance: [
    [0xf7b2b4, 0x9c62a2],
    [0xb982b4, 0x6c4c94],
    [0x54428a, 0x413678],
  ],
}
