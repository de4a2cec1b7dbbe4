/** A fault in what Evenstep was given. Its message names the cause, the place and the way out, and needs no stack. */
export class EvenstepError extends Error {
  override readonly name: string = 'EvenstepError'
}

/** A file of the game could not be fetched or decoded. In a release it was whole when built, so a player may try again. */
export class LoadError extends EvenstepError {}

/** Goes by name, because an error may come from another copy of Evenstep or out of a worker. */
export function isEvenstepError(error: unknown): error is EvenstepError {
  return error instanceof Error && error.name === 'EvenstepError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
