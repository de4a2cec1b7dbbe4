import { type Code, DEVICES, type Device, deviceOf } from '../../sim/api/codes.ts'
import type { InputLatch } from '../../sim/input/latch.ts'
import type { MenuSettings } from '../../sim/settings/check-menu.ts'
import { build } from '../build.ts'
import { codeLabel, controlLabel, type KeyLayout } from './labels.ts'

const DEVICE_LABELS: Readonly<Record<Device, string>> = { keys: 'Keyboard', pad: 'Gamepad' }

/** One cell of the table of controls. */
export interface BindingTarget {
  readonly player: number
  readonly control: string
  readonly device: Device
}

/** The rows of the table of controls: a button for each control on each device, for each player. */
export function controlRows(
  latch: InputLatch,
  labels: MenuSettings['labels'],
  layout: KeyLayout,
  choose: (place: BindingTarget, label: string) => void,
): HTMLElement[] {
  const { controls, bindings } = latch.settings
  const labelOf = (control: string): string | false =>
    Object.hasOwn(labels, control) ? labels[control] : controlLabel(control)

  /** The other controls that a rebound code also works. Codes that the game itself shares are meant to be. */
  const clashesOf = (player: number, index: number, code: Code): string[] => {
    if (bindings[player][index].includes(code)) return []
    return bindings.flatMap((_, other) =>
      other !== player && deviceOf(code) === 'pad'
        ? []
        : controls
            .filter((_, at) => (other !== player || at !== index) && latch.codesOf(other)[at].includes(code))
            .flatMap((control) => labelOf(control) || [])
            .map((label) => (other === player ? label : `player ${other + 1}: ${label}`)),
    )
  }

  return bindings.flatMap((_, player) => {
    const who = bindings.length > 1 ? `Player ${player + 1}` : ''
    const heading = [who, DEVICE_LABELS.keys, DEVICE_LABELS.pad].map((text) => build('span', {}, text))
    const rows = controls.flatMap((control, index) => {
      const label = labelOf(control)
      if (label === false) return []
      const cells = DEVICES.map((device) => {
        const codes = latch.codesOf(player)[index].filter((code) => deviceOf(code) === device)
        const text = codes.map((code) => codeLabel(code, layout)).join(', ')
        const clashes = codes.flatMap((code) => clashesOf(player, index, code))
        const ariaLabel = `${who} ${label}, ${DEVICE_LABELS[device]}: ${text || 'none'}`.trim()
        const cell = build(
          'button',
          { ariaLabel, onclick: () => choose({ player, control, device }, label) },
          text || '–',
        )
        if (clashes.length > 0) cell.append(build('small', {}, `also ${clashes.join(', ')}`))
        return cell
      })
      return build('div', { className: 'es-row' }, build('span', {}, label), ...cells)
    })
    return [build('div', { className: 'es-row es-heading' }, ...heading), ...rows]
  })
}
