import type { Translate } from 'evenstep'
import type { KeyLabels } from '../state/run.ts'
import './common.css'

type Child = Node | string | false | undefined

/** The order of the pictures in icons.png. */
const ICONS = ['heart', 'empty', 'coin', 'bombs', 'flame', 'wick', 'lens', 'tonic', 'trophy', 'pedlar', 'gloom']

/** Strings become text, so a typed name is never taken for markup. */
export function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className })
  made.append(...children.filter((child) => child !== false && child !== undefined))
  return made
}

export function button(onclick: () => void, ...children: Child[]): HTMLElement {
  return Object.assign(element('button', '', ...children), { type: 'button', onclick })
}

export function icon(name: string): HTMLElement {
  const made = element('i', 'icon')
  made.style.setProperty('--index', String(ICONS.indexOf(name)))
  return made
}

export function keycaps(labels: readonly string[]): HTMLElement[] {
  return labels.map((label) => element('kbd', '', label))
}

/** Every control of a player, with what it does. */
export function legend(keys: KeyLabels, translate: Translate): HTMLElement {
  const entries = Object.entries(keys).map(([name, labels]) => element('span', '', ...keycaps(labels), translate(name)))
  return element('div', 'legend', ...entries)
}

/** A part of a view. The function that this returns builds it afresh, but only if `facts` have changed. */
export function region(parent: HTMLElement): (facts: unknown, build: () => Child[]) => void {
  const holder = parent.appendChild(document.createElement('div'))
  let shown: string | undefined
  return (facts, build) => {
    const next = JSON.stringify([facts])
    if (next !== shown) holder.replaceChildren(element('div', '', ...build()))
    shown = next
  }
}
