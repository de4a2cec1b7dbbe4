import { VOLUME_GROUPS, type VolumeGroup } from '../../api/audio.ts'
import { CODES, type Code, DEVICES, type Device, deviceOf } from '../../api/codes.ts'
import type { Preferences } from '../../api/preferences.ts'
import { oneOf, whole, within } from '../../errors/check.ts'
import { FIRST_VOLUME, FLAGS, HEADER_SIZE, LISTENING, playerSize, REBOUND_SHIFT } from '../../input/frame.ts'
import type { TickInput } from '../../input/tick-input.ts'
import type { Cues } from '../audio/audio-commands.ts'

/** A game's `preferences`. It reads the tick's input and asks through the cues, so it holds nothing to save. */
export class TickPreferences implements Preferences {
  readonly #input: TickInput
  readonly #cues: Cues

  constructor(input: TickInput, cues: Cues) {
    this.#input = input
    this.#cues = cues
  }

  get rebinding(): boolean {
    return (this.#input.frame[FLAGS] & LISTENING) !== 0
  }

  volume(group: VolumeGroup): number {
    const index = VOLUME_GROUPS.indexOf(oneOf('preferences.volume', 'group', group, VOLUME_GROUPS))
    return (100 - this.#input.frame[FIRST_VOLUME + index]) / 100
  }

  setVolume(group: VolumeGroup, volume: number): void {
    const call = 'preferences.setVolume'
    oneOf(call, 'group', group, VOLUME_GROUPS)
    this.#cues.request({ type: 'volume', group, volume: within(call, 'volume', volume, 0, 1) })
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

  rebind(control: string, device: Device, player: number = 0): void {
    this.#indexOf('preferences.rebind', control, device, player)
    this.#cues.request({ type: 'rebind', control, device, player })
  }

  resetBindings(): void {
    this.#cues.request({ type: 'reset' })
  }

  #indexOf(call: string, control: string, device: Device, player: number): number {
    const { controls, bindings } = this.#input.settings
    oneOf(call, 'device', device, DEVICES)
    whole(call, 'player', player, 0, bindings.length - 1)
    return controls.indexOf(oneOf(call, 'control', control, controls))
  }
}
