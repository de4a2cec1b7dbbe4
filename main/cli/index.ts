import { describeFailure } from './failure.ts'
import { createProgram } from './program.ts'

/** Ends the process, whatever timers a game has left, once its output has drained. */
function exit(): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit()))
}

function fail(error: unknown): void {
  process.stderr.write(`${describeFailure(error)}\n`)
  process.exitCode = 1
  exit()
}

process.on('uncaughtException', fail)
// A command that ends calls `exit`. If Node runs out of work before that, something is awaited that cannot come.
process.on('beforeExit', () => fail(new Error("The game never finished loading: an 'await' in its module has no end.")))
// As in `evenstep sim … | head`.
process.stdout.on('error', () => process.exit())

await createProgram().parseAsync().then(exit, fail)
