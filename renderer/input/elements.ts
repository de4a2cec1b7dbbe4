/** What a player can press, tick or type in. */
export const CONTROLS = 'input, textarea, select, button, summary, a[href], [contenteditable], [tabindex]'

const NOT_TYPED_IN = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/

/** Whether keys type text into it. */
export function isTextField(target: EventTarget | null | undefined): target is HTMLElement {
  if (target instanceof HTMLInputElement) return !NOT_TYPED_IN.test(target.type)
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable)
}
