import { loadArt } from '../draw/art/art.ts'
import type { Assets } from '../sim/assets/assets.ts'
import { messageOf } from '../sim/errors/evenstep-error.ts'
import { addHostAssets } from '../sim/game/host-assets.ts'
import type { Host, LastWritesTarget, Storage } from '../sim/hosting/host.ts'
import { type ReadSlot, readSlots, storeSlot } from '../sim/hosting/read-slots.ts'
import { type LogLevel, NO_HOST, type ReplayReason } from '../sim/hosting/services.ts'
import type { Word } from '../sim/languages/english.ts'
import { Translator } from '../sim/languages/translator.ts'
import { type HostAnswer, type HostCall, NO_ARGUMENTS } from '../sim/systems/host/host-data.ts'
import type { LoadedGame } from './load-game.ts'
import type { PlayerOptions } from './player.ts'

type Notify = (word: Word | undefined, detail?: string) => void

/** The host as one game uses it. It hides the game's id, and that a driven game or a replay has no outside effects. */
export class HostServices {
  private readonly host: Host
  private readonly id: string
  private readonly storage: Storage | undefined
  private readonly notify: Notify
  private readonly replay: Uint8Array | undefined

  /** `notify` shows a message to the player. */
  constructor({ host, source, driven, replay }: PlayerOptions, notify: Notify) {
    this.host = host
    this.id = source.id
    this.storage = driven || replay ? undefined : host.storage(source.id)
    this.notify = notify
    this.replay = replay
  }

  async loadSlots(): Promise<ReadSlot[]> {
    try {
      if (!this.storage) return []
      if ((await this.host.tab?.isFirst(this.id)) === false) this.warn('', 'otherTab')
      return await readSlots(this.storage)
    } catch (error) {
      this.warn(messageOf(error), 'savesUnread')
      return []
    }
  }

  /** With no text, empties the slot. The player is told if it fails. */
  store(slot: string, text?: string): void {
    if (this.storage) storeSlot(this.storage, slot, text).catch((error) => this.warn(messageOf(error), 'saveFailed'))
  }

  /** Undefined where the page's end is waited for, or where nothing may be saved. */
  lastWritesTarget(): LastWritesTarget | undefined {
    const { tab } = this.host
    return this.storage && tab?.maySave(this.id) ? tab.lastWritesTarget(this.id) : undefined
  }

  /** Calls a function of the game's host module. Never rejects. */
  async callModule({ name, args }: HostCall): Promise<HostAnswer> {
    if (!this.storage) return { name, error: `${NO_HOST} in this run.` }
    return this.host.call('module', 'call', [this.id, name, args]).then(
      (value) => ({ name, value }),
      (error) => ({ name, error: messageOf(error) }),
    )
  }

  /** The game with the assets that its host module supplies, or that a replay carries. */
  async addModuleAssets(game: LoadedGame): Promise<LoadedGame> {
    const name = game.settings.host?.assets
    if (name === undefined) return game
    const { value, error } = this.replay
      ? { value: (await import('../sim/game/start-playback.ts')).hostAssetsIn(this.replay), error: undefined }
      : await this.callModule({ name, args: NO_ARGUMENTS })
    if (error && !error.startsWith(NO_HOST)) this.warn(`host.assets: ${error}`)
    if (value === undefined) return game
    const verify = async (asset: Assets): Promise<void> => (await loadArt(asset)).dispose()
    return { ...game, assets: await addHostAssets(game.assets, value, { warn: (text) => this.warn(text), verify }) }
  }

  /** Resolves to where the host has put it. */
  keepReplay(reason: ReplayReason, replay: Uint8Array): Promise<string> {
    return this.host.keepReplay(this.id, reason, replay)
  }

  log(level: LogLevel, message: string): void {
    this.host.log(level, message)
  }

  /** Logs it, and shows it to the player after `word` in their language. */
  warn(message: string, word?: Word): void {
    this.log('warn', `${word ? new Translator().word(word) : ''} ${message}`.trim())
    this.notify(word, message)
  }
}
