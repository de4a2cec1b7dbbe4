import type { ViewMessage } from '../../api/views.ts'
import { flatten } from '../../core/data/flatten.ts'
import { fromText, toText } from '../../core/data/text.ts'
import { unflatten } from '../../core/data/unflatten.ts'
import { oneOf, text } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { GameSettings } from '../../settings/settings.ts'

/** Of one message as a replay holds it, in characters. */
const MAX_MESSAGE_LENGTH = 1_000_000

/** A message, checked and copied as a replay would give it back. */
export function viewMessage({ views }: GameSettings, view: string, name: string, data: unknown): ViewMessage {
  const known = views.map((declared) => declared.name)
  const message = { view: oneOf('send', 'view', view, known), name: text('send', 'name', name), data }
  const call = `send '${name}'`
  const markerOf = (): never => {
    throw new EvenstepError(`${call}: a message cannot hold an entity, a joint or a field. Send its id.`)
  }
  const recorded = toText(flatten(call, message, { classes: new Map(), markerOf }))
  if (recorded.length > MAX_MESSAGE_LENGTH)
    throw new EvenstepError(`${call}: a message may be at most ${MAX_MESSAGE_LENGTH} characters long. Send less.`)
  return unflatten(fromText(recorded), { instance: () => ({}), handle: markerOf }) as ViewMessage
}
