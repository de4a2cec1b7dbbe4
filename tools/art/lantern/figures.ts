import { noise, Pixels, shade } from '../pixel/pixels.ts'
import { type Animations, held, INK, sprite } from './palette.ts'

const HERO = `
  ...rrrr......
  ..rrrrrr.....
  .rrrRRRRr....
  .rrRfkfkr....
  .RrRffffR..N.
  ..RrRffR..N.N
  ..yyyyyyrfYYY
  .RyrrrrrR.ywy
  .RrrrrrR..yyy
  RRrrrrrR..YYY
  RRRRRRRR.....`
const LEGS = { stand: '..NN.NN......', stride: '.NN...NN.....', pass: '...NNN.......' }
const FALLEN = '...rrrr..rrr.. .RrrrrrryrrRr. NRRrrrrryRffR. NRRRRRRRyRRR.Y'

function hero(name: string, swaps: Record<string, string>): Animations {
  const pose = (legs: string, lift = 0): Pixels => sprite(`${HERO} ${legs}`, lift, swaps)
  return {
    [`${name}-idle`]: held(
      [pose(LEGS.stand), sprite(`${HERO.replace('.RrrrrrR..yyy', '')} ${LEGS.stand}`, 0, swaps)],
      5,
    ),
    [`${name}-walk`]: [pose(LEGS.stride), pose(LEGS.pass, 1), pose(LEGS.stand), pose(LEGS.pass, 1)],
    [`${name}-down`]: [sprite(FALLEN, 0, swaps)],
  }
}

export const PEDLAR = `
  ..w......w..
  ...s....s...
  ....tttt....
  .nnttttttnn.
  nNttkkkkttNn
  nNtkykkyktNn
  nNtkkkkkktNn
  NNwwwwwwwwNN
  .NTwwwwwwTN.
  .fTttwwttTf.
  ..TtttYttT..
  .TTttttttTT.
  .TTTTTTTTTT.`
const RAT = '........ii.... i...ssssiss... i..sssssssrs.. .iSssssssssssi ..SSsssssSS...'
const BAT_UP = 'p...........p pp..P...P..pp Ppp.PPPPP.ppP .PppPyPyPppP. ..P.PPPPP.P.. .....w.w.....'
const BAT_DOWN = '....P...P.... ....PPPPP.... ..ppPyPyPpp.. .ppPPPPPPPpp. ppP..w.w..Ppp p...........p'
const SLIME = '....gggg.... ..ggwwgggg.. .ggwggggggg. .ggggkggkgg. gggggkggkggg GggggggggggG GGggggggggGG .GGGGGGGGGG.'
const SLIME_FLAT = '....gggggg.... ..ggwwgggggg.. .ggwggkggkggg. ggggggkggkgggg GGggggggggggGG .GGGGGGGGGGGG.'
const DROPLET = '..ggg.. .gwggg. gggkgkg GgggggG .GGGGG.'
const ACOLYTE = `
  ....p.....i.
  ...ppp...iwi
  ..ppppp...i.
  .ppPPPPp..N.
  .pPwwwwP..N.
  .pPwkwkP..N.
  .PpPwwPp..N.
  ..PpppppPwN.
  .PPppYppP.N.
  .PpppYppP.N.
  .PpppYppP.N.
  PPPPPPPPPPN.`
const BEETLE = `
  .............w
  ...bbbbb.....w
  .bbwwbbbbb..ww
  .bwbbbbbbbB.w.
  bbbbbbbbbbBSSS
  bbbbbbbbbBSSyS
  BBbbbbbbBBSSSS
  .BBBBBBBBB.SS.`
const BEETLE_LEGS = ['.S..S..S......', '..S..S..S.....']

/** A ragged ball of smoke with horns and a grin. */
export function gloom(phase: number, eyes: number): Pixels {
  const ramp = [0x9a6ad8, 0x6c40a8, 0x482c78, 0x2c1c50, 0x1c1234]
  const body = new Pixels(48, 48).paint((x, y) => {
    const [right, down] = [x - 23.5, y - 22 - Math.sin(phase)]
    const across = Math.abs(right)
    const hem = 17 + 4 * Math.sin(0.9 * x + phase) + 2 * noise(x)
    const isBody = down < 0 ? Math.hypot(right, down) < 16 : across < 16 + Math.sin(down / 3 + phase) && down < hem
    const isHorn = down > -21 && down < -8 && Math.abs(across - 15 + (down + 17) ** 2 / 20) < (down + 22) / 4
    if (!isBody) return isHorn ? (right < 0 ? 0xe0d0f0 : 0xa890c8) : undefined
    if (Math.hypot((across - 7) / 4.5, (down + 3 + (across - 7) / 2.5) / 2.2) < 1)
      return across > 5 && across < 7 ? 0xffffff : eyes
    const grin = down - 7 + right ** 2 / 30
    if (across < 10 && Math.abs(grin) < 2.6 - across / 8) return Math.abs(grin) > 0.7 && x % 3 ? 0xfff8e8 : INK
    return shade(ramp, Math.hypot(right + 7, down + 12) / 8, x, y)
  })
  return body.outlined(0xb878f0)
}

export function figures(): Animations {
  const phases = Array.from({ length: 6 }, (_, step) => (step * Math.PI) / 3)
  return {
    ...hero('red', {}),
    ...hero('blue', { r: 'b', R: 'B', y: 'w' }),
    pedlar: [...held([sprite(PEDLAR)], 18), sprite(PEDLAR, 0, { y: 'k' })],
    rat: [sprite(`${RAT} ..i......i....`), sprite(`${RAT} ....i..i......`, 1)],
    bat: [sprite(BAT_UP, 6), sprite(BAT_DOWN, 5)],
    slime: held([sprite(SLIME), sprite(SLIME_FLAT)], 3),
    droplet: held([sprite(DROPLET), sprite(DROPLET, 2)], 2),
    acolyte: held([sprite(ACOLYTE), sprite(ACOLYTE, 1)], 3),
    'acolyte-casting': [sprite(ACOLYTE, 1, { p: 'i', k: 'r', i: 'w' })],
    beetle: held(
      BEETLE_LEGS.map((legs) => sprite(`${BEETLE} ${legs}`)),
      2,
    ),
    'beetle-angry': BEETLE_LEGS.map((legs, lift) => sprite(`${BEETLE} ${legs}`, lift, { b: 'r', B: 'R' })),
    gloom: phases.map((phase) => gloom(phase, 0xffe070)),
    'gloom-angry': phases.map((phase) => gloom(2 * phase, 0xff3030)),
  }
}
