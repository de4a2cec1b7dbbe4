import { startPlayer } from '../../play/start-player.ts'
import { messageOf } from '../../sim/errors/evenstep-error.ts'
import type { Host } from '../../sim/hosting/host.ts'
import { build } from '../../ui/build.ts'
import { openCompare } from '../compare/open-compare.ts'
import { attachInspector, type Inspector } from '../inspector/attach-inspector.ts'
import { button } from '../widgets/widgets.ts'
import { Gallery, type ListedGame } from './gallery.ts'

export interface LauncherOptions {
  readonly element: HTMLElement
  readonly host: Host
  readonly games: readonly ListedGame[]
  /** The engine on which games start, until the player picks another. */
  readonly physics?: string
}

/** Frees all that a screen of the launcher holds. */
type Close = () => void | Promise<void>

/** Fills an element with the gallery, from which each game is played or compared. */
export function openLauncher({ element, host, games, physics }: LauncherOptions): void {
  const gallery = new Gallery(games, physics, (game) => go(() => showGame(game)))
  const ownTitle = document.title
  let current: Promise<Close> = showGallery()
  let next: (() => Promise<Close>) | undefined

  /** Screens open and close strictly in turn, so leaving a game that is still loading leaks nothing. */
  function go(show: () => Promise<Close>): void {
    const waiting = next !== undefined
    next = show
    if (waiting) return
    current = current
      .then((close) => close())
      .catch((error) => host.log('error', messageOf(error)))
      .then(() => {
        const latest = next ?? show
        next = undefined
        element.replaceChildren()
        return latest()
      })
  }

  async function showGallery(): Promise<Close> {
    document.title = ownTitle
    element.append(gallery.element)
    gallery.focus()
    return () => {}
  }

  async function showGame(game: ListedGame): Promise<Close> {
    let inspector: Inspector | undefined
    const quit = (): void => go(showGallery)
    const back = button('← Games', quit, { ariaLabel: 'Back to the games' })
    const bar = build(
      'header',
      { className: 'es-tool es-bar' },
      back,
      build('h1', {}, game.title),
      build('p', { title: game.controls }, game.controls),
      button('Compare engines', () => go(() => showComparison(game))),
      button('Inspector', () => inspector?.toggle()),
    )
    const body = build('div', { className: 'es-fill' })
    const view = build('div', { className: 'es-tool-page' }, bar, body)
    element.append(view)
    document.title = game.title
    try {
      const options = { source: game, host, element: body, physics: gallery.physics, development: true, quit }
      const player = await startPlayer(options)
      inspector = attachInspector(player, view, { open: true })
      return () => {
        inspector?.dispose()
        return player.dispose()
      }
    } catch {
      // The player has shown why. Enter leads back.
      back.focus()
      return () => {}
    }
  }

  async function showComparison(game: ListedGame): Promise<Close> {
    const comparison = await openCompare({ element, host, source: game, back: () => go(() => showGame(game)) })
    return () => comparison.dispose()
  }
}
