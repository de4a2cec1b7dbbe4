import type { AssetDeclaration } from 'evenstep'

export const assets = {
  meadow: { map: 'assets/meadow.tmx' },
  caverns: { map: 'assets/caverns.tmx' },
  summit: { map: 'assets/summit.tmx' },
  letters: { font: 'assets/letters.otf' },

  hero: {
    image: 'assets/hero.png',
    frameSize: [24, 24],
    animations: {
      stand: { frames: [0, 1, 2, 1, 0, 1, 2, 3], rate: 5 },
      run: { frames: [4, 5, 6, 7, 8, 9], rate: 14 },
      rise: { frames: [10] },
      fall: { frames: [11] },
      push: { frames: [12, 13, 14, 15], rate: 8 },
      hurt: { frames: [16] },
      cheer: { frames: [17, 18], rate: 4 },
    },
  },
  props: {
    image: 'assets/props.png',
    frameSize: [16, 16],
    animations: {
      gear: { frames: [0, 1, 2, 3], rate: 8 },
      saw: { frames: [4, 5, 6], rate: 20 },
      beetle: { frames: [7, 8], rate: 6 },
      spring: { frames: [9] },
      sprung: { frames: [10, 10, 11, 10, 11, 9], rate: 20, loop: false },
      lantern: { frames: [12] },
      lit: { frames: [13, 14], rate: 4 },
      crate: { frames: [15] },
      sign: { frames: [16] },
      crumble: { frames: [17] },
      tremble: { frames: [18, 17, 19, 17], rate: 24 },
    },
  },
  lift: { image: 'assets/lift.png', frameSize: [48, 16], animations: { fly: { frames: [0, 1], rate: 16 } } },
  clock: { image: 'assets/clock.png', frameSize: [32, 56], animations: { go: { frames: [1, 2, 3, 4, 5, 6, 7, 8] } } },

  meadowMusic: { sound: 'assets/meadow.wav' },
  cavernsMusic: { sound: 'assets/caverns.wav' },
  summitMusic: { sound: 'assets/summit.wav' },
  jump: { sound: 'assets/jump.wav' },
  land: { sound: 'assets/land.wav' },
  gear: { sound: 'assets/gear.wav' },
  jewel: { sound: 'assets/jewel.wav' },
  lantern: { sound: 'assets/lantern.wav' },
  spring: { sound: 'assets/spring.wav' },
  stomp: { sound: 'assets/stomp.wav' },
  crumble: { sound: 'assets/crumble.wav' },
  hurt: { sound: 'assets/hurt.wav' },
  rewind: { sound: 'assets/rewind.wav' },
  goal: { sound: 'assets/goal.wav' },
} as const satisfies Record<string, AssetDeclaration>

/** Frames of `props` that are drawn by hand. A glint crosses the jewel in the three frames after its own. */
export const GEAR_FRAME = 0
export const JEWEL_FRAME = 20
