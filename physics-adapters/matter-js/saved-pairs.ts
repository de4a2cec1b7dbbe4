// matter-js's pairs, which carry the impulses that warm-start its resolver. The rest of a pair is found anew each update.
import Matter from 'matter-js'
import type { MatterBody, MatterEngine, MatterPair } from './typings.ts'

/** The matter-js ids of its parts, `isActive`, `isSensor` and `timeUpdated`, and then its two contacts. */
const PAIR = 13
const FIRST_CONTACT = 5
/** The id of the part that has the vertex, or −1, the vertex's index, and the normal and tangent impulses. */
const CONTACT = 4

/** Leaves out the pairs of a part that `isSaved` refuses. */
export function savePairs(engine: MatterEngine, isSaved: (part: MatterBody) => boolean): Float64Array {
  const pairs = engine.pairs.list.filter(({ bodyA, bodyB }) => isSaved(bodyA) && isSaved(bodyB))
  const numbers = new Float64Array(PAIR * pairs.length)
  let at = 0
  for (const { bodyA, bodyB, isActive, isSensor, timeUpdated, contacts } of pairs) {
    numbers[at++] = bodyA.id
    numbers[at++] = bodyB.id
    numbers[at++] = Number(isActive)
    numbers[at++] = Number(isSensor)
    numbers[at++] = timeUpdated
    for (const { vertex, normalImpulse, tangentImpulse } of contacts) {
      numbers[at++] = vertex?.body.id ?? -1
      numbers[at++] = vertex?.index ?? 0
      numbers[at++] = normalImpulse
      numbers[at++] = tangentImpulse
    }
  }
  return numbers
}

/** `parts` holds every part by its matter-js id. */
export function restorePairs(
  engine: MatterEngine,
  numbers: Float64Array,
  parts: ReadonlyMap<number, MatterBody>,
): void {
  Matter.Pairs.clear(engine.pairs)
  for (let at = 0; at < numbers.length; at += PAIR) {
    const [a, b] = [parts.get(numbers[at]), parts.get(numbers[at + 1])] as MatterBody[]
    const collision = Matter.Collision.create(a, b)
    collision.collided = true
    const pair = Matter.Pair.create(collision, numbers[at + 4]) as unknown as MatterPair
    pair.isActive = numbers[at + 2] === 1
    pair.isSensor = numbers[at + 3] === 1
    pair.contacts.forEach((contact, index) => {
      const from = at + FIRST_CONTACT + CONTACT * index
      contact.vertex = (parts.get(numbers[from])?.vertices[numbers[from + 1]] as typeof contact.vertex) ?? null
      // A collision at one point keeps its second point from an earlier update, and matches contacts by it.
      collision.supports[index] = contact.vertex as Matter.Vector
      contact.normalImpulse = numbers[from + 2]
      contact.tangentImpulse = numbers[from + 3]
    })
    engine.pairs.list.push(pair)
    engine.pairs.table[pair.id] = pair
  }
}
