import { Buffer } from 'node:buffer'

const PIECE_BYTES = 65_536
const LINE_FEED = 10

/** Blocks until standard input has given a whole line. The command sends the next only when it is asked for. */
export function readLine(): string {
  const pieces: Uint8Array[] = []
  while (pieces.at(-1)?.at(-1) !== LINE_FEED) {
    const piece = new Uint8Array(PIECE_BYTES)
    const length = Deno.stdin.readSync(piece)
    // The command has gone.
    if (length === null) Deno.exit(1)
    pieces.push(piece.subarray(0, length))
  }
  return Buffer.concat(pieces).toString()
}
