import type { ViewDeclaration } from '../api/views.ts'
import { resolvePath } from '../assets/paths.ts'
import { oneOf, options, refuse, text } from '../errors/check.ts'

const CALL = 'defineGame'

/** One of a game's `views`, checked. */
export interface ViewSettings {
  readonly name: string
  /** From the game's folder. */
  readonly module: string
  readonly layer: 'over' | 'under'
}

export function checkView([name, value]: [string, unknown]): ViewSettings {
  const field = `views.${name}`
  // A view is named and never imported, so that its code loads only in a page.
  if (typeof value === 'function') refuse(CALL, field, "the path of its file, as in './hud.ts'", value)
  const view = (typeof value === 'string' ? { module: value } : value) as Exclude<ViewDeclaration, string>
  options(CALL, field, view, ['module', 'layer'])
  return {
    name,
    module: resolvePath(`${CALL} ${field}`, '', text(CALL, `${field}.module`, view.module)),
    layer: oneOf(`${CALL} ${field}`, 'layer', view.layer ?? 'over', ['over', 'under']),
  }
}
