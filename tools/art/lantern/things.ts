import { noise, Pixels } from '../pixel/pixels.ts'
import { gloom, PEDLAR } from './figures.ts'
import { type Animations, centred, held, INK, sprite } from './palette.ts'

const HEART = '.rr...rr. rwrr.rrrr rrrrrrrrR rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rRR... ....R....'
const COIN = ['.yyy. ywyyY yyyyY yyyYY .YYY.', '.y. wyY yyY yyY .Y.', 'y w y Y Y', '.y. yyY yyY yYY .Y.']
const BOMB = '.....no ....n.. ..SSS.. .SsSSS. SswSSSd SSsSSSd SSSSSdd .SSddd. ..ddd..'
const POT = '.nnnnnn. .NkkkkN. ..nnnN.. .nfnnnN. nfnnnnNN nOnOnONN nnnnnnNN .nnnnNN. ..NNNN..'
const BRAZIER =
  '..sssssssss.. sskOkkokOkkss sSsssssssssSS .SSSSSSSSSSd. ..dSSSSSSdd.. .....sSd..... .....sSd..... ...ssSSSdd... ..SSSSSSddd..'
const FIRE = [0xfff8e8, 0xffe070, 0xff8a30, 0xc04820]

/** A teardrop that sways, with its base at the row `base`. */
function flame(step: number, radius: number, base: number): Pixels {
  return new Pixels(16, 16).paint((x, y) => {
    const up = base - radius - y
    const sway = up > 0 ? (Math.sin(step * 1.57 + up / 2) * up) / 5 : 0
    const heat = Math.hypot((x - 7.5 + sway) * (1 + Math.max(0, up) / 9), up > 0 ? up / 2.3 : up) / radius
    return FIRE[Math.floor(3.7 * heat + 0.6 * noise(x + 16 * step, y))]
  })
}

function orb(colours: readonly number[], radius: number): Pixels {
  return new Pixels(12, 12).around(6, 6, (distance) => colours[Math.floor((colours.length * distance) / radius)])
}

function stairwell(isOpen: boolean): Pixels {
  const steps = [0xb0c0d0, 0x8090a8, 0x566078, 0x343850, 0x1c1c30]
  return new Pixels(24, 24).paint((x, y) => {
    const edge = Math.min(x, y, 23 - x, 23 - y)
    if (edge < 3) return [INK, 0xa8a0b0, 0x686078][edge]
    if (!isOpen) return x % 4 === 1 ? 0x908898 : y % 8 === 7 ? 0x585068 : INK
    return y % 4 === 2 ? INK : steps[Math.floor((y - 3) / 4)]
  })
}

export function things(): Animations {
  const steps = [0, 1, 2, 3]
  const sconce = sprite('SssS .nN. .nN. .NN.', 1)
  return {
    coin: COIN.map((drawing) => centred(drawing)),
    heart: held([sprite(HEART, 3), sprite(HEART, 4)], 4),
    bomb: [centred(BOMB, { o: 'n' })],
    'bomb-lit': [sprite(BOMB), sprite(BOMB, 0, { o: 'w' })],
    pot: [sprite(POT)],
    brazier: held([sprite(BRAZIER), sprite(BRAZIER, 0, { o: 'O', O: 'o' })], 4),
    blaze: steps.map((step) => flame(step, 4.6, 15.5)),
    torch: steps.map((step) => new Pixels(16, 16).stamp(sconce, 0, 0).stamp(flame(step, 2.6, 9.5), 0, 0)),
    spark: [orb(FIRE.slice(0, 3), 3.2), orb(FIRE.slice(0, 3), 2.6)],
    hex: [4, 4.6].map((radius) => orb([0xffffff, 0xf0b0ff, 0xc060f0, 0x502890], radius)),
    grate: [stairwell(false)],
    stairs: [stairwell(true)],
  }
}

/** For the HTML, in the order of ICONS in games/lantern/views/elements.ts. */
export function icons(): Pixels {
  const face = gloom(0, 0xffe070)
  return Pixels.sheet([
    centred(HEART),
    centred(HEART, { r: 'd', R: 'D', w: 'd' }),
    centred('..yyy.. .ywyyY. ywyYyyY yyyYyyY yyyYyyY .yyyyY. ..YYY..'),
    centred(BOMB),
    flame(1, 4.4, 15),
    centred('...o... ..oyo.. ..ywy.. ...k... ..wws.. ..wws.. ..wws.. ..wws.. YYYYYYY .YYYYY.'),
    centred('..YYYY.... .YbwbbY... YbwbbbbY.. YbbbbbbY.. YbbbbbBY.. .YbbBBY... ..YYYYnn.. .......nn. ........nn'),
    centred('...nn... ..ssss.. ...ss... ..swss.. .srrrrs. srwrrrrs srrrrrRs srrrrRRs .ssssss.'),
    centred('.yyyyyY. yywyyyYY y.wyyY.Y .yyyyYY. ..yyyY.. ...yY... ...yY... ..YYYY..'),
    sprite(PEDLAR),
    new Pixels(16, 16).paint((x, y) => face.get(2 * x + 8, 2 * y + 4)),
  ])
}
