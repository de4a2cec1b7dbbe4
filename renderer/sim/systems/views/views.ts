import type { ViewMessage, Views } from '../../api/views.ts'
import type { Core } from '../../core/world/core.ts'

export const VIEWS_CHANNEL = 'views'
const NO_MESSAGES: readonly ViewMessage[] = Object.freeze([])

/** A game's `views`. It reads what was posted for this tick, and so has nothing to save. */
export function viewsOf(core: Core): Views {
  return {
    get messages() {
      if (core.messages.length === 0) return NO_MESSAGES
      return core.messages.flatMap(({ channel, data }) => (channel === VIEWS_CHANNEL ? [data as ViewMessage] : []))
    },
  }
}
