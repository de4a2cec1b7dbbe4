import { noise, Pixels } from '../pixel/pixels.ts'
import { BRASS, INK, STEEL, WOOD } from './themes.ts'

const RED = [0xff8a7a, 0xe23d4e, 0x9c2848]
const blank = (): Pixels => new Pixels(16, 16)

function gear(frame: number): Pixels {
  const cog = blank().around(8, 8, (radius, angle) => {
    const rim = Math.cos(6 * angle - (frame * Math.PI) / 2) > 0 ? 5.9 : 4.2
    if (radius > rim || radius < 1.5) return undefined
    return BRASS[radius < 2.6 ? 2 : Math.cos(angle + 2.3) > 0.8 ? 0 : Math.cos(angle + 2.3) < -0.6 ? 2 : 1]
  })
  return cog.outlined(BRASS[3])
}

function saw(frame: number): Pixels {
  const blade = blank().around(8, 8, (radius, angle) => {
    const tooth = (((angle / (2 * Math.PI)) * 6 - frame / 3 + 9) % 1) * 2.8
    if (radius > 7.4 - tooth) return undefined
    return radius < 1.2 ? INK : radius < 2.6 ? RED[1] : radius < 3.6 ? STEEL[2] : STEEL[radius < 5 ? 1 : 0]
  })
  return blade.outlined(INK)
}

function beetle(legs: string): Pixels {
  const drawing = `.....pppp..... ...pprrrrr..k. ..prrkrrrrr.k. .prrrrrrkrdhh. .rrkrrrrrdhwkh .rrrrrkrrdhwkh .ddddddddhhhh. ${legs}`
  const body = Pixels.of(drawing, { p: RED[0], r: RED[1], d: RED[2], k: INK, h: STEEL[3], w: STEEL[0] })
  return blank().stamp(body, 1, 7).outlined(INK)
}

function crate(): Pixels {
  const box = blank()
    .fill(0, 0, 16, 16, INK)
    .fill(1, 1, 14, 14, WOOD[1])
    .fill(1, 1, 14, 1, WOOD[0])
    .fill(3, 3, 10, 10, WOOD[2])
  box.fill(3, 3, 10, 1, WOOD[3]).fill(6, 4, 1, 9, WOOD[3]).fill(10, 4, 1, 9, WOOD[3])
  for (let step = 0; step < 9; step++) box.fill(3 + step, 11 - step, 2, 2, WOOD[1]).set(3 + step, 11 - step, WOOD[0])
  for (const x of [1, 13]) for (const y of [1, 13]) box.fill(x, y, 2, 2, STEEL[1])
  return box
}

function spring(height: number): Pixels {
  const coil = blank().fill(2, 14, 12, 2, STEEL[3])
  for (let y = 16 - height; y < 14; y++) coil.fill(4 + (y % 2), y, 7, 1, STEEL[y % 2 ? 0 : 2])
  return coil
    .fill(1, 14 - height, 14, 3, RED[1])
    .fill(2, 14 - height, 12, 1, RED[0])
    .outlined(INK)
}

function lantern(flame: readonly number[]): Pixels {
  const post = blank().fill(7, 8, 2, 8, WOOD[2]).fill(5, 14, 6, 2, STEEL[2]).fill(6, 1, 4, 1, STEEL[2])
  return post
    .fill(4, 2, 8, 1, STEEL[3])
    .fill(5, 3, 6, 5, flame[1])
    .fill(7, 4, 2, 3, flame[0])
    .fill(4, 8, 8, 1, STEEL[3])
    .outlined(INK)
}

function sign(): Pixels {
  const board = blank().fill(7, 10, 2, 6, WOOD[2]).fill(2, 3, 12, 8, WOOD[0]).fill(2, 10, 12, 1, WOOD[1])
  return board.fill(4, 5, 8, 1, WOOD[2]).fill(4, 7, 5, 1, WOOD[2]).outlined(INK)
}

function crumble(): Pixels {
  const stone = blank().paint((x, y) => {
    if (x === 0 || x === 15 || y === 0 || y > 8 + 3 * noise(x >> 1, 5)) return undefined
    const cracked = x === 5 + ((y >> 1) % 2) || (x === 11 - (y >> 2) && y > 2) || (y === 5 && x < 5)
    return cracked ? 0x7a5a4a : y === 1 ? 0xfbe9c0 : y < 7 ? 0xe0c08c : 0xb8936a
  })
  return stone.outlined(INK)
}

/** A glint crosses it in frames 1 to 3. */
function jewel(frame: number): Pixels {
  const drawing = '..aaabbb.. .aaaabbbc. aaaaabbbcc bbbbcccddd .bbbcccdd. ..bbccdd.. ...bccd... ....cd....'
  const stone = Pixels.of(drawing, { a: 0xc8ffd8, b: 0x5cf09a, c: 0x22b878, d: 0x147a62 })
  stone.paint((x, y) => (stone.get(x, y) && frame > 0 && (x + y) >> 1 === 2 * frame - 1 ? 0xffffff : undefined))
  return blank().stamp(stone, 3, 4).outlined(INK)
}

/** The 16 px things of a level, in the order of their frames. The first of each kind has its class in Tiled. */
export const PROPS: readonly { readonly kind: string; readonly frames: readonly Pixels[] }[] = [
  { kind: 'gear', frames: [0, 1, 2, 3].map(gear) },
  { kind: 'saw', frames: [0, 1, 2].map(saw) },
  { kind: 'beetle', frames: [beetle('..h...h...h...'), beetle('...h...h.h....')] },
  { kind: 'spring', frames: [spring(5), spring(12), spring(8)] },
  { kind: 'lantern', frames: [lantern([STEEL[3], STEEL[2]]), lantern(BRASS), lantern([0xffffff, BRASS[0]])] },
  { kind: 'crate', frames: [crate()] },
  { kind: 'sign', frames: [sign()] },
  { kind: 'crumble', frames: [0, -1, 1].map((shift) => blank().stamp(crumble(), shift, Math.abs(shift))) },
  { kind: 'jewel', frames: [0, 1, 2, 3].map(jewel) },
]

/** Two frames of 48 × 16, whose deck is the top 8 px. */
export function liftSheet(): Pixels {
  const frames = [7, 3].map((blade) => {
    const lift = new Pixels(48, 16).fill(1, 1, 46, 5, BRASS[2]).fill(1, 1, 46, 1, BRASS[0]).fill(1, 2, 46, 1, BRASS[1])
    for (let x = 4; x < 46; x += 8) lift.set(x, 4, BRASS[3])
    for (const x of [10, 38])
      lift
        .fill(x - 3, 6, 6, 2, STEEL[3])
        .fill(x - 1, 8, 2, 2, STEEL[2])
        .fill(x - blade, 10, 2 * blade, 1, STEEL[0])
    return lift.outlined(INK)
  })
  return Pixels.sheet(frames)
}

/** The goal, 32 × 56: a tall clock that has stopped, and then eight frames of it going. */
export function clockSheet(): Pixels {
  const frames = Array.from({ length: 9 }, (_, frame) => {
    const clock = new Pixels(32, 56).fill(8, 22, 16, 29, WOOD[2]).fill(8, 22, 1, 29, WOOD[1]).fill(11, 28, 10, 19, INK)
    clock
      .fill(5, 50, 22, 6, WOOD[2])
      .fill(5, 50, 22, 1, WOOD[0])
      .fill(4, 7, 24, 19, WOOD[2])
      .fill(4, 25, 24, 1, WOOD[3])
    for (let row = 0; row < 6; row++) clock.fill(13 - 2 * row, 2 + row, 6 + 4 * row, 1, RED[row < 5 ? 1 : 2])
    const face = frame === 0 ? STEEL[1] : 0xfffbe6
    clock.around(16, 16, (radius) => (radius > 8 ? undefined : radius > 6.6 ? BRASS[1] : face))
    const turn = (frame * Math.PI) / 4
    for (let step = 0; step < 6; step++) {
      clock.set(Math.round(15.6 + step * Math.sin(turn)), Math.round(15.6 - step * Math.cos(turn)), INK)
      clock.set(16 - Math.min(step, 3), 16, RED[2])
    }
    const swing = 2.5 * Math.sin(turn)
    for (let y = 0; y < 12; y++) clock.set(Math.floor(16 + (swing * y) / 12), 28 + y, BRASS[2])
    return clock.around(16 + swing, 42, (radius) => (radius < 2.6 ? BRASS[1] : undefined)).outlined(INK)
  })
  return Pixels.sheet(frames)
}
