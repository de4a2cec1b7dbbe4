import type { LocalService } from './local-call.ts'

/** A page has no folder, and a download that nobody asked for would be rude. So it offers a link. */
export const browserReplays: LocalService<'replays'> = {
  keep(_game, reason, base64) {
    const link = document.createElement('a')
    link.className = 'evenstep-crash-link'
    link.textContent = 'Save the replay'
    link.download = `${reason}.replay`
    link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]))
    document.querySelector(`.${link.className}`)?.remove()
    document.body.append(link)
    return `the link “${link.textContent}”`
  },
}
