/**
 * A top-down roguelite for one or two. On each floor, light three braziers to open the stairs. The Gloom waits on the
 * fifth. Controls: W, A, S and D walk, Space throws a spark, left Shift dashes, Q sets a bomb and E uses things.
 */
import { defineGame } from 'evenstep'
import { ASSETS } from './assets.ts'
import { ACTIONS, AXES, keysOf, SECOND_PLAYER } from './controls.ts'
import { FOE_CLASSES } from './foes/roster.ts'
import { de } from './languages/de.ts'
import { en } from './languages/en.ts'
import { reportAchievements } from './play/achievements.ts'
import { SCREEN } from './play/cameras.ts'
import { saveRun } from './play/slots.ts'
import { dungeon } from './scenes/dungeon.ts'
import { title } from './scenes/title.ts'
import { effects } from './state/effects.ts'
import type { Shared } from './state/run.ts'

export default defineGame({
  title: 'Lantern',
  size: SCREEN,
  pixelArt: true,
  background: '#241e32',
  assets: ASSETS,
  // Darkness falls on `main`. What shines by itself lies over it in `glow`, and only the minimap shows `chart`.
  layers: { main: { sort: 'y' }, glow: { depth: 1 }, chart: { depth: 2 } },
  cameras: {
    main: { layers: ['main', 'glow'] },
    second: { layers: ['main', 'glow'] },
    minimap: { layers: ['chart'], background: '#0d0b18' },
  },
  views: { title: './views/title.ts', hud: './views/hud.ts', panels: './views/panels.ts' },

  actions: ACTIONS,
  axes: AXES,
  players: [{}, SECOND_PLAYER],
  menu: { accent: '#ffc45c', items: [{ label: 'saveAndLeave', action: 'leave' }], labels: { leave: false } },
  languages: { en, de },

  systems: [effects],
  classes: FOE_CLASSES,
  host: './host.ts',

  setup(context): Shared {
    reportAchievements(context)
    return { run: undefined, keys: [keysOf(context, 0), keysOf(context, 1)] }
  },

  tick(context, shared) {
    shared.keys = [keysOf(context, 0), keysOf(context, 1)]
  },

  // Closing the window loses nothing.
  teardown(context, { run }) {
    if (run && !context.use(effects).fading) saveRun(context, run)
  },

  scenes: { title, dungeon },
})
