import { defineView, type Translate } from 'evenstep'
import type game from '../game.ts'
import type { Floor, Hero } from '../state/floor.ts'
import { type KeyLabels, LAST_DEPTH, maxHearts } from '../state/run.ts'
import { element, icon, keycaps, legend, region } from './elements.ts'
import './hud.css'

const TROPHY_SECONDS = 4

export default defineView<typeof game>((view) => {
  const [showStatus, showBanner, showTrophy, showBoss] = [0, 1, 2, 3].map(() => region(view.element))

  return {
    update() {
      const { translate, locale, state } = view
      view.element.hidden = view.scene !== 'dungeon'
      if (view.element.hidden) return
      const floor: Floor = view.sceneState
      const { run, heroes, unlit, trophy, bossHealth, seconds } = floor
      const prompts = heroes.map(({ prompt }) => prompt)
      const isTold = floor.story !== undefined
      showStatus([{ ...run, seconds: 0 }, unlit, prompts, isTold, state.keys, locale], () => [
        element(
          'div',
          heroes.length > 1 ? 'status split' : 'status',
          ...heroes.map((hero) => playerPanel(floor, hero, state.keys[hero.player], translate)),
          element(
            'div',
            'minimap',
            element('p', '', translate('floor', { depth: run.depth, last: LAST_DEPTH })),
            task(floor, translate),
          ),
        ),
      ])

      const isNew = seconds < 3
      showBanner([isNew, locale], () => [isNew && element('h2', 'banner', translate(`floor.${run.depth}`))])
      const earned = trophy && seconds < trophy.at + TROPHY_SECONDS ? trophy.name : undefined
      showTrophy([earned, locale], () => [
        earned && element('div', 'trophy card', icon('trophy'), translate(`achievement.${earned}`)),
      ])
      showBoss([bossHealth, locale], () => {
        if (bossHealth === undefined) return []
        const bar = element('div', 'boss', translate('gloom'))
        bar.style.setProperty('--share', String(bossHealth))
        return [bar]
      })
    },
  }
})

function playerPanel(
  { run, story }: Floor,
  { player, prompt }: Hero,
  keys: KeyLabels,
  translate: Translate,
): HTMLElement {
  const hearts = Array.from({ length: maxHearts(run) }, (_, at) => icon(at < run.hearts[player] ? 'heart' : 'empty'))
  return element(
    'div',
    'player',
    element('div', 'hearts', ...hearts),
    element('div', 'purse', icon('coin'), `${run.coins}`, icon('bombs'), `${run.bombs}`),
    prompt && element('div', 'prompt card', ...keycaps(keys.use), translate(prompt)),
    !story && legend(keys, translate),
  )
}

function task({ run, unlit }: Floor, translate: Translate): HTMLElement {
  const message = run.depth === LAST_DEPTH ? 'task.boss' : unlit > 0 ? 'task.braziers' : 'task.stairs'
  return element('p', 'task', translate(message, { count: unlit }))
}
