import { defineView } from 'evenstep'
import type game from '../game.ts'
import { ACHIEVEMENTS } from '../play/achievements.ts'
import { SLOTS } from '../play/slots.ts'
import type { Title } from '../scenes/title.ts'
import { MAX_NAME_LENGTH } from '../state/run.ts'
import { button, element, icon, legend, region } from './elements.ts'
import './title.css'

type Page = { name: 'slots' } | { name: 'naming'; slot: string } | { name: 'erasing'; slot: string; owner: string }

export default defineView<typeof game>((view) => {
  const [showMenu, showKeys] = [region(view.element), region(view.element)]
  let page: Page = { name: 'slots' }
  const turnTo = (next: Page) => (): void => {
    page = next
  }
  const back = (): HTMLElement => button(turnTo({ name: 'slots' }), view.translate('back'))

  function slots({ saved, damaged }: Title): HTMLElement[] {
    const { translate, send } = view
    const rows = SLOTS.map((slot, index) => {
      const summary = saved.find((one) => one.slot === slot)
      const number = element('b', '', `${index + 1}`)
      if (!summary) return element('div', 'row', button(turnTo({ name: 'naming', slot }), number, translate('newGame')))
      const label =
        slot === damaged
          ? translate('damaged')
          : translate(summary.players > 1 ? 'summary.two' : 'summary', { ...summary })
      const erase = button(turnTo({ name: 'erasing', slot, owner: summary.name }), translate('erase'))
      return element(
        'div',
        'row',
        button(() => send('continue', slot), number, label),
        erase,
      )
    })
    const latest = saved
      .slice(0, 1)
      .map(({ slot, name }) => button(() => send('continue', slot), translate('continue', { name })))
    return [...latest, ...rows, button(() => send('language'), translate('otherLanguage'))]
  }

  function naming(slot: string): HTMLElement[] {
    const { translate } = view
    const placeholder = translate('defaultName')
    const field = Object.assign(document.createElement('input'), { maxLength: MAX_NAME_LENGTH, placeholder })
    const begin = (players: number): void =>
      view.send('begin', { slot, name: field.value.trim() || placeholder, players })
    const form = element('form', '', element('label', '', translate('yourName'), field))
    form.onsubmit = (event) => {
      event.preventDefault()
      begin(1)
    }
    return [
      form,
      button(() => begin(1), translate('onePlayer')),
      button(() => begin(2), translate('twoPlayers')),
      back(),
    ]
  }

  function erasing(slot: string, name: string): HTMLElement[] {
    const erase = (): void => {
      view.send('erase', slot)
      page = { name: 'slots' }
    }
    return [element('p', '', view.translate('confirmErase', { name })), back(), button(erase, view.translate('erase'))]
  }

  function menu(title: Title): HTMLElement[] {
    const { translate } = view
    const choices =
      page.name === 'naming'
        ? naming(page.slot)
        : page.name === 'erasing'
          ? erasing(page.slot, page.owner)
          : slots(title)
    const trophies = ACHIEVEMENTS.map((name) =>
      element(
        'span',
        title.achievements.includes(name) ? '' : 'locked',
        icon('trophy'),
        translate(`achievement.${name}`),
      ),
    )
    return [
      element('div', 'menu', element('h1', '', 'Lantern'), element('p', '', translate('goal')), ...choices),
      element('div', 'trophies', ...trophies),
    ]
  }

  return {
    update() {
      const title: Title | undefined = view.scene === 'title' ? view.sceneState : undefined
      const [keys] = view.state.keys
      if (!title) page = { name: 'slots' }
      showMenu([title, page, view.locale], () => (title ? menu(title) : []))
      showKeys([!title, keys, view.locale], () => [title && legend(keys, view.translate)])
    },
  }
})
