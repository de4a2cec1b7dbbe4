import type { Context, Scene } from 'evenstep'
import { centreOf, decorate, THEMES } from '../dungeon/furnish.ts'
import { hollow } from '../dungeon/layout.ts'
import { flicker, kindle, spawnBrazier, spawnPedlar } from '../dungeon/props.ts'
import { buildWalls } from '../dungeon/walls.ts'
import { earned } from '../play/achievements.ts'
import { spawnHero } from '../play/hero.ts'
import { eraseRun, SLOTS, type Summary, summaries } from '../play/slots.ts'
import { effects } from '../state/effects.ts'
import { along, bearing } from '../state/geometry.ts'
import { MAX_NAME_LENGTH, newRun, type Shared } from '../state/run.ts'

/** In pixels, and in radians a second. */
const [STROLL_RADIUS, STROLL_RATE] = [34, 1.3]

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
    stroll(context)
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
  spawnPedlar(context, { x: x + 8, y: y - 56 })
  spawnHero(context, 0, { x: x + STROLL_RADIUS, y })
  context.use(effects).setAmbient('main', darkness)
}

/** The hero walks round the brazier, and the shadows turn with them. */
function stroll({ world, dt }: Context): void {
  const [[hero], [brazier]] = [world.all('hero'), world.all('brazier')]
  const [right, down] = along(bearing(brazier, hero) + STROLL_RATE * dt, STROLL_RADIUS)
  hero.x = brazier.x + right
  hero.y = brazier.y + down
  hero.setLook({ flipX: down > 0 })
  hero.play('red-walk')
}
