const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }

function exit(signal: keyof typeof EXIT_CODES): void {
  process.exit(EXIT_CODES[signal])
}

/**
 * By itself a signal ends the process without its 'exit' event, on which windows are closed and scratch folders
 * removed. Call this only before waiting: with a listener, Ctrl+C cannot end a busy loop.
 */
export function exitOnSignals(): void {
  for (const signal of Object.keys(EXIT_CODES)) process.off(signal, exit).on(signal, exit)
}
