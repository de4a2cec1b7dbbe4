import { Inflate } from 'fflate'
import { finite, list, oneOf, record, refuse, text, whole } from '../../errors/check.ts'
import { EvenstepError, isEvenstepError } from '../../errors/evenstep-error.ts'
import { checksum } from '../data/checksum.ts'
import { FORMAT, HEADER_BYTES, MAGIC, MAX_STEPS_BETWEEN_HASHES, type Replay } from './replay.ts'
import { MAX_FIELDS } from './state-digest.ts'

const MAX_UNPACKED_BYTES = 256 * 2 ** 20
/** Deflate packs at most a thousand to one, so this much at a time cannot run far past the stated length. */
const PIECE_BYTES = 16_384
const CALL = 'The replay is damaged'

export function readReplay(bytes: Uint8Array): Replay {
  const start = String.fromCharCode(...bytes.subarray(0, MAGIC.length))
  if (bytes.length === 0 || !MAGIC.startsWith(start)) {
    throw new EvenstepError('This is not a replay. Make one with: evenstep sim GAME --ticks N --record FILE')
  }
  const cutShort = new EvenstepError('The replay is cut short. Copy the whole file again.')
  if (bytes.length < HEADER_BYTES) throw cutShort
  const view = new DataView(bytes.buffer, bytes.byteOffset + MAGIC.length)
  const [format, packed, unpacked, sum] = [0, 4, 8, 12].map((at) => view.getUint32(at))
  if (format > FORMAT) throw new EvenstepError(`The replay has the newer format ${format}. Update Evenstep to play it.`)
  const body = bytes.subarray(HEADER_BYTES)
  if (body.length < packed) throw cutShort
  try {
    if (format >= 1 && body.length === packed && checksum(body) === sum) {
      return checkReplay(upgraded(JSON.parse(new TextDecoder().decode(unpack(body, unpacked))), format))
    }
  } catch (error) {
    if (isEvenstepError(error)) throw error
  }
  throw damagedReplay()
}

export function damagedReplay(): EvenstepError {
  return new EvenstepError(`${CALL}. Copy it again, as a binary file.`)
}

/** Format 1 has neither the engines' versions nor hashes of the game's data. */
function upgraded(content: unknown, format: number): object {
  return {
    ...(format === 1 && { versions: [], fields: [], digests: [] }),
    ...record(CALL, 'its content', content),
    format,
  }
}

function unpack(body: Uint8Array, length: number): Uint8Array {
  const unpacked = new Uint8Array(whole(CALL, 'its length', length, 0, MAX_UNPACKED_BYTES))
  let filled = 0
  // Writing past the end throws.
  const inflate = new Inflate((piece) => {
    unpacked.set(piece, filled)
    filled += piece.length
  })
  for (let at = 0; at < body.length; at += PIECE_BYTES) {
    inflate.push(body.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= body.length)
  }
  return unpacked
}

function checkReplay(value: object): Replay {
  const replay = value as Replay
  for (const field of ['game', 'title', 'physics'] as const) text(CALL, field, replay[field])
  for (const field of ['from', 'hash', 'hostAssets'] as const) text(CALL, field, replay[field] ?? '')
  for (const control of list(CALL, 'controls', replay.controls)) text(CALL, 'controls', control)
  finite(CALL, 'seed', replay.seed)
  for (const slot of list(CALL, 'slots', replay.slots)) {
    const [name, stored] = list(CALL, 'slots', slot)
    text(CALL, 'slots', name)
    if (typeof stored !== 'string') text(CALL, 'slots', record(CALL, 'slots', stored).unreadable)
  }
  const { inputs, hashes } = replay
  if (list(CALL, 'inputs', inputs).length % 3 !== 0) refuse(CALL, 'inputs', 'three numbers each', inputs)
  for (const [at, number] of inputs.entries()) (at % 3 === 2 ? finite : whole)(CALL, 'inputs', number)
  let hashedSteps = 0
  for (let at = 0; at < list(CALL, 'hashes', hashes).length; at += 2) {
    hashedSteps += whole(CALL, 'the gap between hashes', hashes[at], 1, MAX_STEPS_BETWEEN_HASHES)
    finite(CALL, 'hashes', hashes[at + 1])
  }
  // So a small file cannot ask for a run without end.
  whole(CALL, 'steps', replay.steps, hashedSteps, hashedSteps + MAX_STEPS_BETWEEN_HASHES)
  let step = 0
  for (const item of list(CALL, 'events', replay.events)) {
    const event = record(CALL, 'events', item)
    step = whole(CALL, "an event's step", event.step, step, replay.steps)
    oneOf(CALL, 'event', event.type, ['switch', 'tickRate', 'goTo', 'edit', 'rebuild', 'post'])
    if (event.type === 'switch') text(CALL, 'engine', event.engine)
    if (event.type === 'post') for (const field of ['channel', 'data']) text(CALL, field, event[field])
  }
  for (const entry of list(CALL, 'versions', replay.versions))
    for (const part of list(CALL, 'versions', entry)) text(CALL, 'versions', part)
  for (const number of list(CALL, 'earlier', replay.earlier ?? [])) finite(CALL, 'earlier', number)
  checkDigests(replay)
  return replay
}

function checkDigests({ fields, digests }: Replay): void {
  whole(CALL, 'its count of fields', list(CALL, 'fields', fields).length, 0, MAX_FIELDS)
  for (const [index, field] of fields.entries()) {
    const [holder, key] = list(CALL, 'fields', field)
    whole(CALL, 'fields', holder, -1, index - 1)
    if (typeof key !== 'number') text(CALL, 'fields', key)
  }
  for (let at = 0; at < list(CALL, 'digests', digests).length; at += 3 + 2 * digests[at + 2]) {
    whole(CALL, 'the gap between digests', digests[at], 1)
    whole(CALL, 'digests', digests[at + 2], 0, whole(CALL, 'digests', digests[at + 1], 0, fields.length))
  }
}
