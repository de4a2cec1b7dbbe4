import { Console } from 'node:console'

/** Keeps standard output for the one JSON object: what a game logs goes to standard error. */
export function reserveOutput(): void {
  globalThis.console = new Console(process.stderr)
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`)
}

/** The first column is set to the left, and the others to the right. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0))
  for (const row of rows) {
    console.log(row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join('  '))
  }
}
