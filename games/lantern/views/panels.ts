// What is laid over the dungeon while it waits: dialogue, the shop, and the end of a run.
import { defineView } from 'evenstep'
import type game from '../game.ts'
import { priceOf, WARES, type Ware } from '../play/shop.ts'
import type { Floor, Speaker } from '../state/floor.ts'
import type { Run } from '../state/run.ts'
import { button, element, icon, keycaps, region } from './elements.ts'
import './panels.css'

export default defineView<typeof game>((view) => {
  const [showLine, showShop, showEnding] = [0, 1, 2].map(() => region(view.element))
  // The rest of a line is there but unseen, so no word jumps as it is typed.
  const [said, unsaid] = [element('span', ''), element('span', 'unsaid')]
  let lastChosen: Ware | undefined

  function dialogue(speaker: Speaker): HTMLElement {
    const next = button(() => view.send('next'), ...keycaps(view.state.keys[0].use), '▸')
    next.tabIndex = -1
    const words = element('div', '', element('h3', '', view.translate(speaker)), element('p', '', said, unsaid))
    return element('div', `dialogue card ${speaker}`, icon(speaker), words, next)
  }

  function offer(run: Run, ware: Ware): HTMLElement {
    const price = priceOf(run, ware)
    const choose = (): void => {
      lastChosen = ware
      view.send('buy', ware)
    }
    const words = element(
      'span',
      'words',
      view.translate(`ware.${ware}`),
      element('small', '', view.translate(`ware.${ware}.does`)),
    )
    const made = button(choose, icon(ware), words, element('b', '', `${price ?? '–'}`))
    made.classList.toggle('dear', price === undefined || price > run.coins)
    made.autofocus = ware === lastChosen
    return made
  }

  function shop(run: Run): HTMLElement {
    const heading = element('h3', '', view.translate('shop'), element('span', '', icon('coin'), `${run.coins}`))
    const leave = button(() => view.send('next'), ...keycaps(view.state.keys[0].use), view.translate('leaveShop'))
    return element('div', 'shop card', heading, ...WARES.map((ware) => offer(run, ware)), leave)
  }

  function ending({ name, depth, attempt, kills, seconds }: Run, outcome: string): HTMLElement {
    const { translate, send } = view
    const time = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
    return element(
      'div',
      `ending card ${outcome}`,
      element('h2', '', translate(outcome)),
      element('p', '', translate(`${outcome}.story`, { name, depth })),
      element('small', '', translate('tally', { attempt, time, kills })),
      button(() => send('again'), translate('again')),
      button(() => send('title'), translate('toTitle')),
    )
  }

  return {
    update() {
      const { line, shopping, outcome, run }: Partial<Floor> = view.scene === 'dungeon' ? view.sceneState : {}
      const { locale } = view
      showLine([line?.speaker, view.state.keys[0], locale], () => [line && dialogue(line.speaker)])
      showShop([shopping && run, locale], () => [shopping && run && shop(run)])
      showEnding([outcome, locale], () => [outcome && run && ending(run, outcome)])
      if (!line || !run) return
      const text = view.translate(line.message, { name: run.name })
      said.textContent = text.slice(0, line.letters)
      unsaid.textContent = text.slice(line.letters)
    },
  }
})
