import { VOLUME_GROUPS, type VolumeGroup } from '../../api/audio.ts'
import { CODES, type Code, DEVICES, type Device, deviceOf, MENU_CODES } from '../../api/codes.ts'
import type { Preferences, SettingValue } from '../../api/preferences.ts'
import { oneOf, whole, within } from '../../errors/check.ts'
import {
  FIRST_VOLUME,
  FLAGS,
  HEADER_SIZE,
  LISTENING,
  playerSize,
  REBOUND_SHIFT,
  USES_TOUCH,
} from '../../input/frame.ts'
import { checkSettingValue, decodeSetting, indexOfSetting, LOCALE } from '../../input/own-setting.ts'
import type { TickInput } from '../../input/tick-input.ts'
import { codeLabel } from '../../languages/labels.ts'
import { touchLabels } from '../../languages/touch-labels.ts'
import { Translator } from '../../languages/translator.ts'
import type { GameSettings } from '../../settings/settings.ts'
import type { AudioCommands } from '../audio/audio-commands.ts'

/** The on-screen pause button shows two bars. */
const PAUSE_BUTTON = 'II'

/** A game's `preferences`. It reads the tick's input and asks through the audio, so it holds nothing to save. */
export class TickPreferences implements Preferences {
  readonly words: Translator
  readonly #input: TickInput
  readonly #audio: AudioCommands
  /** By code: its last label, and what that depends on. Games ask for their prompts in every tick. */
  readonly #labels: Map<Code, { locale: string; printed: number; label: string }> = new Map()
  /** By locale. */
  readonly #touchLabels: Record<string, ReadonlyMap<string, string>> = {}
  readonly #menu: GameSettings['menu'] | undefined

  constructor(input: TickInput, audio: AudioCommands, { languages, menu }: Partial<GameSettings> = {}) {
    this.#menu = menu
    this.words = new Translator(languages, () => this.locale)
    this.#input = input
    this.#audio = audio
  }

  get rebinding(): boolean {
    return (this.#input.frame[FLAGS] & LISTENING) !== 0
  }

  get locale(): string {
    return this.#input.settings.ownSettings[0]?.name === LOCALE ? (this.get(LOCALE) as string) : 'en'
  }

  setLocale(locale: string): void {
    this.#set('preferences.setLocale', LOCALE, locale)
  }

  get(name: string): SettingValue {
    const { frame, settings } = this.#input
    const { ownSettings } = settings
    const index = indexOfSetting('preferences.get', ownSettings, name)
    return decodeSetting(ownSettings[index], frame[settings.ownSettingsAt + index])
  }

  set(name: string, value: SettingValue): void {
    this.#set('preferences.set', name, value)
  }

  volume(group: VolumeGroup): number {
    const index = VOLUME_GROUPS.indexOf(oneOf('preferences.volume', 'group', group, VOLUME_GROUPS))
    return (100 - this.#input.frame[FIRST_VOLUME + index]) / 100
  }

  setVolume(group: VolumeGroup, volume: number): void {
    const call = 'preferences.setVolume'
    oneOf(call, 'group', group, VOLUME_GROUPS)
    this.#audio.request({ type: 'volume', group, volume: within(call, 'volume', volume, 0, 1) })
  }

  binding(control: string, device: Device, player: number = 0): Code | undefined {
    const index = this.#indexOf('preferences.binding', control, device, player)
    const { frame, settings } = this.#input
    const at = HEADER_SIZE + player * playerSize(settings.controls.length, settings.axes.length) + 1 + index
    const rebound = (frame[at] >> REBOUND_SHIFT[device]) & 0xff
    if (rebound > 0) return CODES[rebound - 1]
    const codes = settings.bindings[player][index]
    for (let i = 0; i < codes.length; i++) if (deviceOf(codes[i]) === device) return codes[i]
    return undefined
  }

  label(control: string, device?: Device, player: number = 0): string {
    const index = this.#indexOf('preferences.label', control, device ?? 'keys', player)
    if (device === undefined && player === 0 && this.#usesTouch()) return this.#touchLabelOf(control)
    const code = this.binding(control, device ?? this.#input.player(player).device, player)
    if (!code) return ''
    const { frame, settings } = this.#input
    const printed =
      deviceOf(code) === 'keys' ? frame[settings.printedAt + player * settings.controls.length + index] : 0
    return this.#labelOf(code, printed)
  }

  menuLabel(device?: Device): string {
    if (device === undefined && this.#usesTouch()) return PAUSE_BUTTON
    return this.#labelOf(
      MENU_CODES[oneOf('preferences.menuLabel', 'device', device ?? this.#input.player(0).device, DEVICES)],
      0,
    )
  }

  rebind(control: string, device: Device, player: number = 0): void {
    this.#indexOf('preferences.rebind', control, device, player)
    this.#audio.request({ type: 'rebind', control, device, player })
  }

  resetBindings(): void {
    this.#audio.request({ type: 'reset' })
  }

  #usesTouch(): boolean {
    return (this.#input.frame[FLAGS] & USES_TOUCH) !== 0
  }

  #touchLabelOf(control: string): string {
    const { locale, words } = this
    this.#touchLabels[locale] ??= touchLabels(this.#input.settings, words, this.#menu ? this.#menu.labels : {})
    return this.#touchLabels[locale].get(control) ?? ''
  }

  #labelOf(code: Code, printed: number): string {
    const { locale } = this
    const last = this.#labels.get(code)
    if (last?.locale === locale && last.printed === printed) return last.label
    const label = codeLabel(code, printed ? String.fromCodePoint(printed) : undefined, this.words)
    this.#labels.set(code, { locale, printed, label })
    return label
  }

  #set(call: string, name: string, value: SettingValue): void {
    const { ownSettings } = this.#input.settings
    const setting = ownSettings[indexOfSetting(call, ownSettings, name)]
    this.#audio.request({ type: 'setting', name, value: checkSettingValue(call, setting, value) })
  }

  #indexOf(call: string, control: string, device: Device, player: number): number {
    const { controls, bindings } = this.#input.settings
    oneOf(call, 'device', device, DEVICES)
    whole(call, 'player', player, 0, bindings.length - 1)
    return controls.indexOf(oneOf(call, 'control', control, controls))
  }
}
