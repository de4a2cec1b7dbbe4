import { type Code, DEVICES, type Device, deviceOf } from '../../sim/api/codes.ts'
import type { InputLatch } from '../../sim/input/latch.ts'
import { codeLabel, controlLabel } from '../../sim/languages/labels.ts'
import type { Translator } from '../../sim/languages/translator.ts'
import type { MenuSettings } from '../../sim/settings/check-menu.ts'
import { build } from '../build.ts'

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
  words: Translator,
  choose: (place: BindingTarget, label: string) => void,
): HTMLElement[] {
  const { controls, bindings } = latch.settings
  const labelOf = (control: string): string => controlLabel(control, words, labels)
  const nameOf = (player: number): string => words.word('player', { number: player + 1 })

  /** The other controls that a rebound code also works. Codes that the game itself shares are meant to be. */
  const clashesOf = (player: number, index: number, code: Code): string[] => {
    if (bindings[player][index].includes(code)) return []
    return bindings.flatMap((_, other) =>
      other !== player && deviceOf(code) === 'pad'
        ? []
        : controls
            .filter((_, at) => (other !== player || at !== index) && latch.codesOf(other)[at].includes(code))
            .flatMap((control) => labelOf(control) || [])
            .map((label) => (other === player ? label : `${nameOf(other)}: ${label}`)),
    )
  }

  return bindings.flatMap((_, player) => {
    const who = bindings.length > 1 ? nameOf(player) : ''
    const heading = [who, words.word('keys'), words.word('pad')].map((text) => build('span', {}, text))
    const rows = controls.flatMap((control, index) => {
      const label = labelOf(control)
      if (!label) return []
      const cells = DEVICES.map((device) => {
        const codes = latch.codesOf(player)[index].filter((code) => deviceOf(code) === device)
        const text = codes.map((code) => codeLabel(code, latch.layout.get(code), words)).join(', ')
        const clashes = codes.flatMap((code) => clashesOf(player, index, code))
        const ariaLabel = `${who} ${label}, ${words.word(device)}: ${text || words.word('unbound')}`.trim()
        const cell = build(
          'button',
          { ariaLabel, onclick: () => choose({ player, control, device }, label) },
          text || '–',
        )
        if (clashes.length > 0) cell.append(build('small', {}, words.word('also', { controls: clashes.join(', ') })))
        return cell
      })
      return build('div', { className: 'es-row' }, build('span', {}, label), ...cells)
    })
    return [build('div', { className: 'es-row es-heading' }, ...heading), ...rows]
  })
}
