import type { AudioOutput } from '../../audio/audio-output.ts'
import { VOLUME_GROUPS, type VolumeGroup } from '../../sim/api/audio.ts'
import { deviceOf } from '../../sim/api/codes.ts'
import { messageOf } from '../../sim/errors/evenstep-error.ts'
import type { Host, Storage } from '../../sim/hosting/host.ts'
import type { InputLatch, Rebinding } from '../../sim/input/latch.ts'
import { DEFAULT_SETTINGS, type PlayerSettings, readSettings, writeSettings } from './settings-file.ts'

const SLOT = 'player'

export interface StoreOptions {
  readonly host: Host
  readonly id: string
  readonly latch: InputLatch
  readonly audio: AudioOutput | undefined
  warn(message: string): void
}

/** Puts a player's settings into effect, and keeps them. Nothing that goes wrong here stops the game. */
export class SettingsStore {
  current: PlayerSettings = DEFAULT_SETTINGS
  /** Whether the window is full screen now, which a browser may not allow at the start. */
  isFullScreen: boolean = false
  readonly #options: StoreOptions
  /** Undefined where the file is a newer version's, which must be left as it is. */
  #storage: Storage | undefined
  #writing: boolean = false
  #written: PlayerSettings = DEFAULT_SETTINGS

  constructor(options: StoreOptions) {
    this.#options = options
  }

  async load(): Promise<void> {
    const { host, id, warn } = this.#options
    try {
      this.#storage = host.storage(id)
      const text = await this.#storage.read('settings', SLOT)
      const settings = text === undefined ? DEFAULT_SETTINGS : readSettings(text)
      if (settings === 'newer') {
        this.#storage = undefined
        warn('Your settings are from a newer version of this game. Changes will not be kept.')
      } else if (settings === 'damaged') warn('Your settings were damaged, so the defaults are in use.')
      else this.current = this.#written = settings
    } catch (error) {
      warn(`Your settings could not be read, so the defaults are in use. ${messageOf(error)}`)
    }
    this.#apply()
    if (this.current.fullScreen) await host.setFullScreen(true).catch(() => {})
    await this.syncFullScreen()
  }

  setVolume(group: VolumeGroup, volume: number): void {
    this.#change({ volumes: { ...this.current.volumes, [group]: Math.round(volume * 100) / 100 } })
  }

  bind(binding: Rebinding): void {
    const others = this.current.bindings.filter(
      ({ player, control, code }) =>
        player !== binding.player || control !== binding.control || deviceOf(code) !== deviceOf(binding.code),
    )
    this.#change({ bindings: [...others, binding] })
  }

  resetBindings(): void {
    this.#change({ bindings: [] })
  }

  async toggleFullScreen(): Promise<void> {
    const { host, warn } = this.#options
    try {
      await host.setFullScreen(!(await host.isFullScreen()))
    } catch (error) {
      warn(`Full screen was refused. ${messageOf(error)}`)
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

  /** Hands over now what still waits its turn. A host that quits waits only for the writes that it has been given. */
  async flush(): Promise<void> {
    if (this.#written === this.current) return
    this.#written = this.current
    await this.#storage
      ?.write('settings', SLOT, writeSettings(this.current))
      .catch((error) => this.#options.warn(`Your settings could not be kept. ${messageOf(error)}`))
  }

  #change(changes: Partial<PlayerSettings>): void {
    this.current = { ...this.current, ...changes }
    this.#apply()
    void this.#write()
  }

  #apply(): void {
    const { latch, audio } = this.#options
    latch.rebind(this.current.bindings)
    for (const group of VOLUME_GROUPS) {
      latch.setVolume(group, this.current.volumes[group])
      audio?.setVolume(group, this.current.volumes[group])
    }
  }

  /** One write at a time, so that a dragged slider does not queue a hundred. */
  async #write(): Promise<void> {
    if (this.#writing) return
    this.#writing = true
    while (this.#written !== this.current) await this.flush()
    this.#writing = false
  }
}
