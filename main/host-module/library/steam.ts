// `evenstep/steam`: a ready host module, on the steamworks.js package.
import { join } from 'node:path'
import type { init } from 'steamworks.js'
import { messageOf } from '../../../renderer/sim/errors/evenstep-error.ts'
import { folders } from './folders.ts'
import { localeOf } from './steam-locales.ts'

type Client = ReturnType<typeof init>

/** What `steamStatus` returns. */
export type SteamStatus = {
  /** The folder of the saves, for Steam Auto-Cloud to keep in step. */
  readonly cloudFolder: string
} & (
  | {
      readonly running: true
      /** The player's name on Steam, and the 64-bit id in digits. */
      readonly name: string
      readonly id: string
      /** The language chosen for the game, by Steam's name ('brazilian') and as a locale ('pt-BR'). */
      readonly language: string
      readonly locale: string | undefined
      readonly onDeck: boolean
      readonly cloudEnabled: boolean
    }
  | { readonly running: false; readonly reason: string }
)

/** The functions that `steam` makes. Without Steam they do nothing, and return false or undefined. */
export interface SteamFunctions {
  steamStatus(): Promise<SteamStatus>
  /** Each takes the achievement's API name. The first two return whether Steam took the change. */
  unlockAchievement(name: string): Promise<boolean>
  clearAchievement(name: string): Promise<boolean>
  hasAchievement(name: string): Promise<boolean>
  /** Statistics are whole numbers of 32 bits. */
  getStat(name: string): Promise<number | undefined>
  setStat(name: string, value: number): Promise<boolean>
  addToStat(name: string, amount: number): Promise<boolean>
  /** Opens a web page in the overlay. */
  openOverlay(url: string): Promise<boolean>
}

/** What `steam` takes. */
export interface SteamOptions {
  /** Unless given, Steam says which game it has started, or else a steam_appid.txt beside the game does. */
  readonly appId?: number
}

/** Makes the functions for a host module to export, with any of its own. Steam is reached at the first call. */
export function steam({ appId }: SteamOptions = {}): SteamFunctions {
  let connecting: Promise<Client | { reason: string }> | undefined
  const connect = (): Promise<Client | { reason: string }> => {
    connecting ??= import('steamworks.js')
      .then((binding) => binding.default.init(appId))
      .catch((error) => ({ reason: messageOf(error) }))
    return connecting
  }
  const withClient = async <Value>(otherwise: Value, work: (client: Client) => Value): Promise<Value> => {
    const client = await connect()
    return 'reason' in client ? otherwise : work(client)
  }
  const store = ({ stats }: Client, name: string, value: number): boolean =>
    stats.setInt(name, checkInteger(name, value)) && stats.store()

  return {
    async steamStatus() {
      const client = await connect()
      const cloudFolder = join(folders.data, 'saves')
      if ('reason' in client) return { running: false, reason: client.reason, cloudFolder }
      const { localplayer, apps, utils, cloud } = client
      const language = apps.currentGameLanguage()
      return {
        running: true,
        name: localplayer.getName(),
        id: String(localplayer.getSteamId().steamId64),
        language,
        locale: localeOf(language),
        onDeck: utils.isSteamRunningOnSteamDeck(),
        cloudEnabled: cloud.isEnabledForAccount() && cloud.isEnabledForApp(),
        cloudFolder,
      }
    },
    unlockAchievement: (name) => withClient(false, ({ achievement }) => achievement.activate(name)),
    clearAchievement: (name) => withClient(false, ({ achievement }) => achievement.clear(name)),
    hasAchievement: (name) => withClient(false, ({ achievement }) => achievement.isActivated(name)),
    getStat: (name) => withClient(undefined, ({ stats }) => stats.getInt(name) ?? undefined),
    setStat: async (name, value) => {
      checkInteger(name, value)
      return withClient(false, (client) => store(client, name, value))
    },
    addToStat: async (name, amount) => {
      checkInteger(name, amount)
      return withClient(false, (client) => {
        const before = client.stats.getInt(name)
        return before !== null && store(client, name, before + amount)
      })
    },
    openOverlay: (url) =>
      withClient(false, ({ overlay }) => {
        overlay.activateToWebPage(url)
        return true
      }),
  }
}

/** Checked with or without Steam, so that an author who has none running finds the mistake. */
function checkInteger(name: string, value: number): number {
  if (value === (value | 0)) return value
  throw new Error(`The statistic '${name}' needs a whole number of 32 bits, got ${value}.`)
}

/** Steam's functions alone, for `host: 'evenstep/steam'`. */
const functions: SteamFunctions = steam()
export default functions
