import type { Context, Scene } from 'evenstep'
import { centreOf, decorate, THEMES } from '../dungeon/furnish.ts'
import { hollow } from '../dungeon/layout.ts'
import { flicker, kindle, spawnBrazier, spawnPedlar } from '../dungeon/props.ts'
import { buildWalls } from '../dungeon/walls.ts'
import { earned } from '../play/achievements.ts'
import { spawnHero } from '../play/hero.ts'
import { eraseRun, SLOTS, type Summary, summaries } from '../play/slots.ts'
import { effects } from '../state/effects.ts'
import { MAX_NAME_LENGTH, newRun, type Shared } from '../state/run.ts'

/** What the title's view shows. */
export interface Title {
  saved: Summary[]
  readonly achievements: string[]
  /** A slot that would not open. */
  damaged: string | undefined
}

export const title: Scene<Title, Shared> = {
  setup(context, shared) {
    shared.run = undefined
    buildBackdrop(context)
    context.audio.music('descent', { volume: 0.35 })
    return { saved: summaries(context), achievements: earned(context), damaged: undefined }
  },

  tick(context, state, shared) {
    const { views, saves, preferences, use } = context
    flicker(context)
    for (const { name, data } of views.messages) {
      if (name === 'language') preferences.setLocale(preferences.locale === 'en' ? 'de' : 'en')
      if (use(effects).fading) continue
      if (name === 'begin' && SLOTS.includes(data.slot)) {
        shared.run = newRun(data.slot, data.name.slice(0, MAX_NAME_LENGTH), data.players === 2 ? 2 : 1)
        use(effects).fadeTo('dungeon')
      } else if (name === 'erase') {
        eraseRun(context, data)
        state.saved = state.saved.filter(({ slot }) => slot !== data)
      } else if (name === 'continue') {
        try {
          saves.restoreGame(data)
        } catch {
          state.damaged = data
        }
      }
    }
  },
}

function buildBackdrop(context: Context): void {
  const { tileset, darkness, torch } = THEMES[0]
  const room = { left: 16, top: 3, width: 13, height: 9 }
  const layout = hollow([room])
  const { x, y } = centreOf(room)
  buildWalls(context, layout, tileset)
  decorate(context, layout, torch)
  kindle(context, spawnBrazier(context, { x, y }))
  spawnPedlar(context, { x: x + 28, y: y - 6 })
  context.use(effects).setLight(spawnHero(context, 0, { x: x - 26, y: y + 8 }).entity, { intensity: 0.3 })
  context.use(effects).setAmbient('main', darkness)
}
