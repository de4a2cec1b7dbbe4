import type { AudioOutput } from '../../audio/audio-output.ts'
import { VOLUME_GROUPS, type VolumeGroup } from '../../sim/api/audio.ts'
import { deviceOf } from '../../sim/api/codes.ts'
import type { Languages } from '../../sim/api/languages.ts'
import type { SettingValue } from '../../sim/api/preferences.ts'
import { messageOf } from '../../sim/errors/evenstep-error.ts'
import type { Host, Storage } from '../../sim/hosting/host.ts'
import type { InputLatch, Rebinding } from '../../sim/input/latch.ts'
import { LOCALE, type OwnSetting } from '../../sim/input/own-setting.ts'
import { bestLocale } from '../../sim/languages/check-languages.ts'
import type { Word } from '../../sim/languages/english.ts'
import { Translator } from '../../sim/languages/translator.ts'
import { DEFAULT_SETTINGS, type PlayerSettings, readSettings, writeSettings } from './settings-file.ts'
import { displacedBy } from './swap-bindings.ts'

const SLOT = 'player'

export interface StoreOptions {
  readonly host: Host
  readonly id: string
  readonly latch: InputLatch
  readonly audio: AudioOutput | undefined
  readonly languages?: Languages
  warn(message: string): void
  /** The language may have changed. */
  onChange?(): void
}

/** Puts a player's settings into effect, and keeps them. Nothing that goes wrong here stops the game. */
export class SettingsStore {
  current: PlayerSettings = DEFAULT_SETTINGS
  /** Whether the window is full screen now, which a browser may not allow at the start. */
  isFullScreen: boolean = false
  /** Speaks the player's language. */
  readonly words: Translator
  readonly #options: StoreOptions
  /** Undefined where the file is a newer version's, which must be left as it is. */
  #storage: Storage | undefined
  #writing: boolean = false
  #written: PlayerSettings = DEFAULT_SETTINGS

  constructor(options: StoreOptions) {
    const locale = options.latch.settings.ownSettings.find(({ name }) => name === LOCALE)
    this.#options = options
    this.words = new Translator(options.languages, () => locale && (this.valueOf(locale) as string))
  }

  async load(): Promise<void> {
    const { host, id } = this.#options
    try {
      this.#storage = host.storage(id)
      const text = await this.#storage.read('settings', SLOT)
      const settings = text === undefined ? DEFAULT_SETTINGS : readSettings(text)
      if (settings === 'newer') {
        this.#storage = undefined
        this.#warn('settingsNewer')
      } else if (settings === 'damaged') this.#warn('settingsDamaged')
      else this.current = this.#written = settings
    } catch (error) {
      this.#warn('settingsUnread', error)
    }
    this.#apply()
    if (this.current.fullScreen) await host.setFullScreen(true).catch(() => {})
    await this.syncFullScreen()
  }

  /** What the player chose, if the game still offers it. Otherwise the default, which for the language is the system's. */
  valueOf({ name, values, initial }: OwnSetting): SettingValue {
    const chosen = this.current.own[name] as SettingValue
    if (values.includes(chosen)) return chosen
    return (name === LOCALE && bestLocale(values as string[], globalThis.navigator?.languages ?? [])) || initial
  }

  set(name: string, value: SettingValue): void {
    if (this.current.own[name] !== value) this.#change({ own: { ...this.current.own, [name]: value } })
  }

  setVolume(group: VolumeGroup, volume: number): void {
    this.#change({ volumes: { ...this.current.volumes, [group]: Math.round(volume * 100) / 100 } })
  }

  bind(binding: Rebinding): void {
    const changes = [binding, ...displacedBy(binding, this.#options.latch)]
    const isReplaced = ({ player, control, code }: Rebinding): boolean =>
      deviceOf(code) === deviceOf(binding.code) &&
      changes.some((change) => change.player === player && change.control === control)
    this.#change({ bindings: [...this.current.bindings.filter((old) => !isReplaced(old)), ...changes] })
  }

  resetBindings(): void {
    this.#change({ bindings: [] })
  }

  async toggleFullScreen(): Promise<void> {
    const { host } = this.#options
    try {
      await host.setFullScreen(!(await host.isFullScreen()))
    } catch (error) {
      this.#warn('fullScreenRefused', error)
    }
    await this.syncFullScreen()
  }

  /** Asks the host, because the window's own keys and buttons change it too. */
  async syncFullScreen(): Promise<void> {
    const fullScreen = await this.#options.host.isFullScreen().catch(() => this.isFullScreen)
    if (fullScreen === this.isFullScreen) return
    this.isFullScreen = fullScreen
    if (fullScreen !== this.current.fullScreen) this.#change({ fullScreen })
  }

  /** Writes any pending change now. A host that quits waits only for the writes that it has already been given. */
  async flush(): Promise<void> {
    if (this.#written === this.current) return
    this.#written = this.current
    await this.#storage
      ?.write('settings', SLOT, writeSettings(this.current))
      .catch((error) => this.#warn('settingsUnsaved', error))
  }

  #warn(word: Word, cause?: unknown): void {
    this.#options.warn(this.words.word(word) + (cause === undefined ? '' : ` ${messageOf(cause)}`))
  }

  #change(changes: Partial<PlayerSettings>): void {
    this.current = { ...this.current, ...changes }
    this.#apply()
    void this.#write()
  }

  #apply(): void {
    const { latch, audio, onChange } = this.#options
    latch.rebind(this.current.bindings)
    for (const group of VOLUME_GROUPS) {
      latch.setVolume(group, this.current.volumes[group])
      audio?.setVolume(group, this.current.volumes[group])
    }
    for (const setting of latch.settings.ownSettings) latch.prefer(setting.name, this.valueOf(setting))
    onChange?.()
  }

  /** One write at a time, so that a dragged slider does not queue a hundred. */
  async #write(): Promise<void> {
    if (this.#writing) return
    this.#writing = true
    while (this.#written !== this.current) await this.flush()
    this.#writing = false
  }
}
