// The type checker holds this to the binding's own types, so it cannot drift from them unnoticed.
import type { init } from 'steamworks.js'

type Client = ReturnType<typeof init>
type StandIn = { [Part in keyof Client]?: Partial<Client[Part]> }

/** A Steam that knows the achievement 'WIN' and the statistic 'kills'. `stored` is what has reached its servers. */
export function steamStandIn(): { client: StandIn; stored: Map<string, number> } {
  const achievements = new Map([['WIN', false]])
  const stats = new Map([['kills', 0]])
  const stored = new Map<string, number>()
  const setKnown = <Value>(map: Map<string, Value>, name: string, value: Value): boolean =>
    map.has(name) && Boolean(map.set(name, value))
  const client: StandIn = {
    achievement: {
      activate: (name) => setKnown(achievements, name, true),
      clear: (name) => setKnown(achievements, name, false),
      isActivated: (name) => achievements.get(name) ?? false,
    },
    stats: {
      getInt: (name) => stats.get(name) ?? null,
      setInt: (name, value) => setKnown(stats, name, value),
      store() {
        for (const [name, value] of stats) stored.set(name, value)
        return true
      },
    },
    localplayer: {
      getName: () => 'Anna Müller2',
      getSteamId: () => ({ steamId64: 76561197960265729n, steamId32: 'STEAM_0:1:0', accountId: 1 }),
    },
    apps: { currentGameLanguage: () => 'brazilian' },
    utils: { isSteamRunningOnSteamDeck: () => false },
    cloud: { isEnabledForAccount: () => true, isEnabledForApp: () => true },
    overlay: { activateToWebPage: () => {} },
  }
  return { client, stored }
}
