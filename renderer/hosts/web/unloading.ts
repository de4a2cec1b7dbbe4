/**
 * Calls back when the tab closes, reloads or goes to another page. No task runs after that, so `listener` must do its
 * work at once.
 *
 * A page that enters the back-forward cache may be discarded there with no further event, so it counts as unloaded
 * too. Its game has then ended, and starts again from its saves if the player comes back.
 */
export function onUnloading(listener: () => void): void {
  addEventListener('pagehide', listener)
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload())
}
