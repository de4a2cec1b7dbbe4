import { Pixels } from '../pixel/pixels.ts'
import { BRASS, INK } from './themes.ts'

const PALETTE = {
  o: 0xf5832e,
  d: 0xc9552a,
  w: 0xfff3dc,
  k: INK,
  t: 0x35b8b0,
  u: 0x237a8c,
  r: 0xe23d4e,
  y: BRASS[1],
  z: BRASS[2],
}
const part = (drawing: string): Pixels => Pixels.of(drawing, PALETTE)

const BROW = '.d.....d... .dd...od... .owo..owo.. .oooooooo..'
const MUZZLE = 'wwoowwwwwwk .wwwwwwwww.'
const HEADS = {
  open: part(`${BROW} dooooooooo. doookoooko. doookoooko. ${MUZZLE}`),
  shut: part(`${BROW} dooooooooo. dooooooooo. dookkoookk. ${MUZZLE}`),
  hurt: part(`${BROW} dookokokok. doookoooko. dookokokok. ${MUZZLE}`),
}
const COAT = part('rrrrrr utttrt uttttt uutttu')
const TAIL = part('ww.... wwoo.. .oooo. ..dddd')
const KEYS = [
  'yy.. yz.. .yzz yz.. yy..',
  '.... yy.. yyzz yy.. ....',
  '.... .... yyzz .... ....',
  '.... zz.. zzzz zz.. ....',
].map(part)

interface Pose {
  readonly head?: keyof typeof HEADS
  /** How far the body is raised, the head leans forward and the tail swings down. */
  readonly bob?: number
  readonly lean?: number
  readonly tail?: number
  /** Each foot's place, forward and up. */
  readonly feet: readonly [number, number, number, number]
  /** The paw's place, forward and up. */
  readonly paw: readonly [number, number]
}

const STAND: Pose = { feet: [-2, 0, 1, 0], paw: [-1, 0] }
const STRIDES: readonly Pose[] = [
  { feet: [-4, 1, 3, 0], paw: [-2, 1], lean: 1 },
  { feet: [-3, 1, 1, 0], paw: [-1, 0], lean: 1, tail: 1 },
  { feet: [1, 2, -2, 0], paw: [1, 1], lean: 1, bob: 1, tail: 1 },
  { feet: [3, 0, -4, 1], paw: [2, 1], lean: 1 },
  { feet: [1, 0, -3, 1], paw: [1, 0], lean: 1, tail: 1 },
  { feet: [-2, 0, 1, 2], paw: [-1, 1], lean: 1, bob: 1, tail: 1 },
]

/** Frames 0 to 3 stand, 4 to 9 run, 10 rises, 11 falls, 12 to 15 push, 16 is hurt, and 17 and 18 cheer. */
const POSES: readonly Pose[] = [
  ...[STAND, { ...STAND, tail: 1 }, { ...STAND, tail: 1, bob: -1 }, { ...STAND, bob: -1, head: 'shut' as const }],
  ...STRIDES,
  { feet: [-3, 0, 2, 2], paw: [3, 3], bob: 1, tail: 2 },
  { feet: [-2, 2, 2, 0], paw: [-3, 3], bob: 1, tail: -1 },
  ...[0, 1, 3, 4].map((stride): Pose => ({ ...STRIDES[stride], head: 'shut', lean: 0, paw: [4, 2] })),
  { feet: [-4, 2, 3, 2], paw: [4, 2], head: 'hurt', tail: -1 },
  { ...STAND, head: 'shut', paw: [4, 3] },
  { feet: [-3, 2, 2, 2], paw: [4, 4], head: 'shut', bob: 2, tail: 1 },
]

function draw({ head = 'open', bob = 0, lean = 0, tail = 0, feet, paw }: Pose, index: number): Pixels {
  const frame = new Pixels(24, 24)
  frame.stamp(TAIL, 3, 17 - bob + tail).stamp(KEYS[index % 4], 4, 14 - bob)
  for (const [at, colour] of [
    [0, 0x5c3040],
    [2, 0x84443c],
  ])
    frame
      .fill(11 + Math.round(feet[at] / 2), 20 - bob, 2, 2 + bob - Math.min(1, feet[at + 1]), PALETTE.d)
      .fill(11 + feet[at], 22 - feet[at + 1], 3, 1, colour)
  frame.stamp(COAT, 9, 16 - bob).stamp(HEADS[head], 7 + lean, 7 - bob)
  return frame.fill(11 + paw[0], 18 - bob - paw[1], 2, 2, PALETTE.w).outlined(INK)
}

/** A wind-up fox, facing right, with its feet on the bottom of each 24 px frame. */
export function heroSheet(): Pixels {
  return Pixels.sheet(POSES.map(draw))
}
