/**
 * A twin-stick shooter with thousands of bullets and sparks. Last seven waves, then bring down the queen.
 * Controls: W, A, S and D fly, the mouse or the arrows shoot, and Space sets off a nova. On a pad, the two sticks and
 * a trigger.
 */
import { defineGame } from 'evenstep'
import { buildArena, VIEW } from './arena.ts'
import { battle } from './battle.ts'
import { readPrompts } from './prompts.ts'
import { title } from './title.ts'

export default defineGame({
  title: 'Swarm',
  size: VIEW,
  physics: 'kinematics',
  background: '#04040e',
  layers: { sky: { depth: -1, parallax: 0.3 }, screen: { depth: 1, fixed: true } },

  actions: {
    fire: ['MouseLeft', 'Touch'],
    nova: ['Space', 'MouseRight', 'PadRT', 'PadLT'],
    start: ['Enter', 'MouseLeft', 'Touch', 'PadA'],
    leave: [],
  },
  axes: {
    flyX: { negative: ['KeyA', 'LeftStickLeft'], positive: ['KeyD', 'LeftStickRight'] },
    flyY: { negative: ['KeyW', 'LeftStickUp'], positive: ['KeyS', 'LeftStickDown'] },
    aimX: { negative: ['ArrowLeft', 'RightStickLeft'], positive: ['ArrowRight', 'RightStickRight'] },
    aimY: { negative: ['ArrowUp', 'RightStickUp'], positive: ['ArrowDown', 'RightStickDown'] },
  },
  menu: {
    accent: '#26e6ff',
    items: [{ label: 'Back to the title', action: 'leave' }],
    labels: {
      'flyX-': 'Fly left',
      'flyX+': 'Fly right',
      'flyY-': 'Fly up',
      'flyY+': 'Fly down',
      'aimX-': 'Shoot left',
      'aimX+': 'Shoot right',
      'aimY-': 'Shoot up',
      'aimY+': 'Shoot down',
      fire: 'Shoot at the pointer',
      leave: false,
    },
  },

  assets: {
    sky: { image: 'assets/sky.png' },
    logo: { image: 'assets/logo.png' },
    ship: { image: 'assets/ship.png' },
    sight: { image: 'assets/sight.png' },
    shot: { image: 'assets/shot.png' },
    spit: { image: 'assets/spit.png' },
    mote: { image: 'assets/mote.png' },
    gate: { image: 'assets/gate.png' },
    mite: { image: 'assets/mite.png' },
    dart: { image: 'assets/dart.png' },
    pod: { image: 'assets/pod.png' },
    gunner: { image: 'assets/gunner.png' },
    queen: { image: 'assets/queen.png' },
    music: { sound: 'assets/music.wav' },
    pew: { sound: 'assets/shot.wav' },
    pop: { sound: 'assets/pop.wav' },
    boom: { sound: 'assets/boom.wav' },
    hurt: { sound: 'assets/hurt.wav' },
    pickup: { sound: 'assets/pickup.wav' },
    wave: { sound: 'assets/wave.wav' },
    victory: { sound: 'assets/victory.wav' },
  },

  // What is made here outlasts the scenes.
  setup(context) {
    buildArena(context)
    return { best: context.saves.read<number>('best') ?? 0, prompts: readPrompts(context) }
  },

  tick(context, records) {
    records.prompts = readPrompts(context)
  },

  scenes: { title, battle },
})
