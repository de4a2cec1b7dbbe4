import type { LocalService } from './local-call.ts'

/** A browser reads the file some time after the click. */
const DOWNLOAD_MS = 60_000

/** A page has no folder. A run that someone asked for is downloaded, and that of a crash is offered as a link. */
export const browserReplays: LocalService<'replays'> = {
  keep(_game, reason, base64) {
    const link = document.createElement('a')
    // The page's title is the game's. Its id may be the path of its file.
    link.download = `${document.title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'game'}-${reason}.replay`
    link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]))
    const release = (): void => void setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS)
    if (reason === 'crash') return offerBesideError(link, release)
    link.click()
    release()
    return `${link.download}, in the browser's downloads`
  },
}

/** The link goes when the error screen does. */
function offerBesideError(link: HTMLAnchorElement, release: () => void): string {
  link.className = 'evenstep-crash-link'
  link.textContent = 'Save the replay'
  const observer = new MutationObserver(() => {
    if (link.isConnected && document.querySelector('.es-error')) return
    observer.disconnect()
    link.remove()
    release()
  })
  document.querySelector(`.${link.className}`)?.remove()
  observer.observe(document.body, { childList: true, subtree: true })
  document.body.append(link)
  return `the link “${link.textContent}”`
}
