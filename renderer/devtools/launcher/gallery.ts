import { type EngineName, engineNames } from '../../../physics-adapters/registry/engines.ts'
import { ENGINE_SUMMARIES } from '../../../physics-adapters/registry/summaries.ts'
import type { GameSource } from '../../play/player.ts'
import { build } from '../../ui/build.ts'
import { choice } from '../widgets/widgets.ts'
import './launcher.css'

/** A game as the gallery shows it. */
export interface ListedGame extends GameSource {
  readonly title: string
  readonly blurb: string
  readonly controls: string
  /** The URL of its picture. */
  readonly cover: string
}

/** The launcher's front page: a card for each game, and the engine on which to start it. */
export class Gallery {
  readonly element: HTMLElement
  /** Undefined starts each game on its own engine. */
  physics: string | undefined
  readonly #games: readonly ListedGame[]
  readonly #cards: readonly HTMLElement[]
  #chosen: number = 0

  constructor(games: readonly ListedGame[], physics: string | undefined, play: (game: ListedGame) => void) {
    this.physics = physics
    this.#games = games
    this.#cards = games.map((game, index) => {
      const card = cardOf(game)
      card.onfocus = () => {
        this.#chosen = index
      }
      card.onclick = () => play(game)
      return card
    })
    const engines = [...new Set([...engineNames, ...(physics ? [physics] : [])])]
    const summary = build('p', {})
    const summarise = (): void => {
      const words = ENGINE_SUMMARIES[this.physics as EngineName]
      summary.textContent = words ? `${this.physics}: ${words}` : ''
    }
    summarise()
    const engine = choice<string | undefined>(
      'Start on',
      [['Its own engine', undefined], ...engines.map((name) => [name, name] as const)],
      () => this.physics,
      (name) => {
        this.physics = name
        for (const game of games) this.refuse(game, '')
        summarise()
        this.focus()
      },
    )
    const brand = build(
      'div',
      { className: 'es-brand' },
      build('h1', {}, 'Evenstep'),
      build('p', {}, 'Even motion on every display, on any physics engine.'),
    )
    const hints = [
      ['← ↑ ↓ →', 'Choose'],
      ['Enter', 'Play'],
      ['Esc', 'Pause menu'],
      ['F1', 'Inspector'],
    ].map(([key, use]) => build('span', {}, build('kbd', {}, key), use))
    this.element = build(
      'main',
      { className: 'es-tool es-gallery', tabIndex: -1, onkeydown: (event) => this.#onKey(event) },
      build('header', {}, brand, build('div', { className: 'es-engine' }, engine.element, summary)),
      build('nav', { ariaLabel: 'Games' }, ...this.#cards),
      build('footer', {}, ...hints),
    )
  }

  /** Focuses the card that had the focus last. */
  focus(): void {
    this.#cards[this.#chosen]?.focus()
  }

  /** Says on a game's card why it cannot run on the engine that is picked. An empty reason takes that away. */
  refuse(game: ListedGame, reason: string): void {
    const card = this.#cards[this.#games.indexOf(game)]
    card.ariaDescription = reason || game.blurb
    card.querySelector('.es-lack')?.remove()
    if (reason) card.querySelector('.es-cover')?.append(build('span', { className: 'es-lack', role: 'alert' }, reason))
  }

  #onKey(event: KeyboardEvent): void {
    const cards = this.#cards
    const columns = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -this.#chosen,
      End: cards.length,
    }
    // Alt with an arrow is the browser's Back or Forward.
    const step = event.altKey || event.metaKey ? undefined : steps[event.code]
    // A key that is still down from a game's Quit must not start it again.
    if (step !== undefined || event.repeat) event.preventDefault()
    if (step === undefined) return
    if (this.#chosen + step >= 0) this.#chosen = Math.min(this.#chosen + step, cards.length - 1)
    this.focus()
  }
}

function cardOf({ title, blurb, cover }: ListedGame): HTMLElement {
  const picture = build('img', { alt: '', src: cover, draggable: false, onerror: () => picture.remove() })
  return build(
    'button',
    { className: 'es-card', ariaLabel: title, ariaDescription: blurb },
    build('span', { className: 'es-cover' }, picture),
    build('strong', {}, title),
    build('span', { className: 'es-blurb', title: blurb }, blurb),
  )
}
