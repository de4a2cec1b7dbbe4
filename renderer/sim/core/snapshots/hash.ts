import { DataHasher } from '../data/hash-data.ts'
import type { Core } from '../world/core.ts'
import { namedData } from './named-data.ts'

const numbers = new Float64Array(7)
const words = new Int32Array(numbers.buffer)

/** Writes two words that cover every entity's id, pose and velocity, whichever slots they are in. */
export function hashMotion(core: Core, into: Int32Array): void {
  const { ids, poses, count } = core.picture
  into.fill(0)
  for (let slot = 0; slot < count; slot++) {
    if (ids[slot] === 0) continue
    const motion = core.velocitiesOf(slot)
    numbers[6] = ids[slot]
    // Adding 0 turns −0 into 0.
    for (let i = 0; i < 3; i++) {
      numbers[i] = poses[3 * slot + i] + 0
      numbers[3 + i] = motion ? motion[3 * slot + i] + 0 : 0
    }
    let high = 0x2545f491
    let low = 0x68e31da4
    for (let i = 0; i < words.length; i++) {
      high = Math.imul(high ^ words[i], 0x85ebca6b)
      high ^= high >>> 15
      low = Math.imul(low + words[i], 0xc2b2ae35)
      low ^= low >>> 13
    }
    into[0] += Math.imul(high, 0x27d4eb2f)
    into[1] += Math.imul(low ^ (high >>> 16), 0x165667b1)
  }
}

/** Covers every pose and velocity, and the state of the game's own systems. */
export function hashText(core: Core): string {
  const hash = new Int32Array(2)
  hashMotion(core, hash)
  if (core.settings.systems.length > 0) {
    const hasher = new DataHasher(core.settings.classes)
    hasher.startPass()
    hash[1] ^= hasher.hash(namedData(core).systems)
  }
  return Array.from(hash, (word) => (word >>> 0).toString(16).padStart(8, '0')).join('')
}
