/** What an entry of the browser's history shows. With no game, it is the gallery. */
export interface Place {
  /** The game's id. */
  readonly game?: string
  readonly isCompared?: boolean
}

/** How a screen leads to another. Only its first call counts, so that a double click never goes back twice. */
export interface Exits {
  open(place: Place): void
  back(): void
}

/** Frees all that a screen holds. */
export type Close = () => void | Promise<void>

/**
 * Shows the screen of the history's current entry, so the browser's Back, Forward and Reload work. Screens open and
 * close strictly in turn, so leaving a game that is still loading leaks nothing.
 */
export function followHistory(
  show: (place: Place, exits: Exits) => Promise<Close>,
  onError: (error: unknown) => void,
): void {
  let current: Promise<Close | undefined> = Promise.resolve(undefined)
  /** Goes up as soon as a screen is left. */
  let visit = 0

  function showCurrentEntry(): void {
    const own = ++visit
    const leave = (act: () => void): void => {
      if (own !== visit) return
      visit++
      act()
    }
    const exits: Exits = {
      back: () => leave(() => history.back()),
      open: (place) =>
        leave(() => {
          history.pushState(place, '')
          showCurrentEntry()
        }),
    }
    current = current
      .then((close) => close?.())
      .catch(onError)
      .then(() => (own === visit ? show(history.state ?? {}, exits) : undefined))
  }

  addEventListener('popstate', showCurrentEntry)
  showCurrentEntry()
}
