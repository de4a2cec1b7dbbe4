/**
 * A wind-up fox runs through three Tiled levels, and turns back time to undo a fall or steal a jewel.
 * Controls: arrows or A and D run, Space jumps, Down drops through planks, hold R to rewind.
 */
import { defineGame } from 'evenstep'
import { assets } from './assets.ts'
import { actions, axes } from './controls.ts'
import { ending } from './ending.ts'
import { level } from './level.ts'
import { loadJourney } from './progress.ts'
import { readKeyNames } from './prompts.ts'
import { HISTORY_SECONDS } from './rewind.ts'
import { HEIGHT, WIDTH } from './screen.ts'
import { title } from './title.ts'

export default defineGame({
  title: 'Second Wind',
  size: [WIDTH, HEIGHT],
  pixelArt: true,
  background: '#241a2e',
  physics: 'kinematics',
  gravity: [0, 1000],
  rewind: { seconds: HISTORY_SECONDS },
  assets,
  actions,
  axes,
  menu: {
    accent: '#ffcf48',
    items: [
      { label: 'Back to the last lantern', action: 'retry' },
      { label: 'Back to the title', action: 'leave' },
    ],
    labels: { 'run-': 'Left', 'run+': 'Right', retry: 'Last lantern', leave: false },
  },
  scenes: { title, level, ending },

  setup(context) {
    const journey = loadJourney(context)
    readKeyNames(context, journey)
    return journey
  },

  tick(context, journey) {
    readKeyNames(context, journey)
    if (context.input.pressed('leave')) context.scenes.go('title')
  },
})
