import { startPlayer } from '../../play/start-player.ts'
import { messageOf } from '../../sim/errors/evenstep-error.ts'
import type { Host } from '../../sim/hosting/host.ts'
import { lackOf } from '../../sim/systems/physics/require-capability.ts'
import { build } from '../../ui/build.ts'
import { openCompare } from '../compare/open-compare.ts'
import { attachInspector, type Inspector } from '../inspector/attach-inspector.ts'
import { button } from '../widgets/widgets.ts'
import { Gallery, type ListedGame } from './gallery.ts'
import { type Close, type Exits, followHistory, type Place } from './screens.ts'

export interface LauncherOptions {
  readonly element: HTMLElement
  readonly host: Host
  readonly games: readonly ListedGame[]
  /** The engine on which games start, until the player picks another. */
  readonly physics?: string
}

/** Fills an element with the gallery, from which each game is played or compared. */
export function openLauncher({ element, host, games, physics }: LauncherOptions): void {
  let galleryExits: Exits | undefined
  const gallery = new Gallery(games, physics, ({ id }) => galleryExits?.open({ game: id }))
  const ownTitle = document.title
  followHistory(show, (error) => host.log('error', messageOf(error)))

  async function show(place: Place, exits: Exits): Promise<Close> {
    const game = games.find(({ id }) => id === place.game)
    element.replaceChildren()
    document.title = game?.title ?? ownTitle
    if (game) return place.isCompared ? showComparison(game, exits) : showGame(game, exits)
    galleryExits = exits
    element.append(gallery.element)
    gallery.focus()
    return () => {}
  }

  async function showGame(game: ListedGame, { open, back: quit }: Exits): Promise<Close> {
    let inspector: Inspector | undefined
    const onError = (error: Error): void => {
      const lack = lackOf(error)
      // On the game's own engine it is a fault in the game, and its place in the code is worth seeing.
      if (!lack || gallery.physics === undefined) return
      gallery.refuse(game, lack)
      view.remove()
      quit()
    }
    const back = button('← Games', quit, { ariaLabel: 'Back to the games' })
    const bar = build(
      'header',
      { className: 'es-tool es-bar' },
      back,
      build('h1', {}, game.title),
      build('p', { title: game.controls }, game.controls),
      button('Compare engines', () => open({ game: game.id, isCompared: true })),
      button('Inspector', () => inspector?.toggle()),
    )
    const body = build('div', { className: 'es-fill' })
    const view = build('div', { className: 'es-tool-page' }, bar, body)
    element.append(view)
    try {
      const options = { source: game, host, element: body, physics: gallery.physics, quit, onError }
      const player = await startPlayer({ ...options, development: true })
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

  async function showComparison(game: ListedGame, { back }: Exits): Promise<Close> {
    const comparison = await openCompare({ element, host, source: game, back })
    return () => comparison.dispose()
  }
}
