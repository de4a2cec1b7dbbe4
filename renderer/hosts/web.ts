import type { Storage } from '../sim/host.ts'
import { browserScreen } from './browser-screen.ts'
import { browserStorage } from './browser-storage.ts'
import type { PageHost } from './page-host.ts'

export function createHost(): PageHost {
  // One for each game, so that its requests keep their order whoever makes them.
  const storages = new Map<string, Storage>()
  return {
    ...browserScreen,
    storage(game) {
      const storage = storages.get(game) ?? browserStorage(game)
      storages.set(game, storage)
      return storage
    },
    quit: undefined,
    log: (level, message) => console[level](message),
    // A page has no folder, and a download that nobody asked for would be rude.
    async keepReplay(_game, reason, replay) {
      const link = document.createElement('a')
      link.className = 'evenstep-crash-link'
      link.textContent = 'Save the replay'
      link.download = `${reason}.replay`
      link.href = URL.createObjectURL(new Blob([replay.slice()]))
      document.querySelector(`.${link.className}`)?.remove()
      document.body.append(link)
      return `the link “${link.textContent}”`
    },
  }
}
