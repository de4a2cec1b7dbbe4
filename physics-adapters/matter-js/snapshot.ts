// A snapshot holds the adapter's bodies and joints. What a game added through `world.native` is left as it is.
import Matter from 'matter-js'
import type { BodyDescription, EngineContents, JointDescription } from '../contract.ts'
import { type AdapterBody, ownerOf } from './body.ts'
import { pairKey } from './contacts.ts'
import { restoreBody, saveBody } from './saved-body.ts'
import { restorePairs, savePairs } from './saved-pairs.ts'
import { type MatterBody, setModified } from './typings.ts'
import type { AdapterWorld } from './world.ts'

export interface SavedWorld {
  readonly substeps: number
  readonly steps: number
  readonly nextId: number
  readonly timestamp: number
  readonly gravity: Matter.Gravity
  /** In the order of adding. */
  readonly bodies: readonly { readonly id: number; readonly firstId: number; readonly numbers: Float64Array }[]
  readonly joints: readonly { readonly id: number; readonly matterId: number }[]
  /** The ids of the bodies as the detector last sorted them, which breaks its ties. Absent if it is to start afresh. */
  readonly sorted: Int32Array | undefined
  readonly pairs: Float64Array
  /** Two ids and the travel of each. Those that are parting come first, in their order. */
  readonly touches: Float64Array
  readonly islands: readonly (readonly number[])[]
}

export function saveWorld(world: AdapterWorld, substeps: number): SavedWorld {
  const { engine } = world
  const bodies = world.bodies.filter((body) => body !== undefined).sort((a, b) => a.firstId - b.firstId)
  const islands = new Set(world.dynamic.flatMap(({ island }) => (island ? [island] : [])))
  const isSaved = ({ parent }: MatterBody): boolean => {
    const owner = ownerOf(parent)
    return owner !== undefined && world.bodies[owner.id] === owner
  }
  const touches = [...world.contacts.parting, ...[...world.contacts.touches.values()].filter(({ pairs }) => pairs > 0)]
  const sorted = engine.world.isModified ? undefined : (engine.detector.bodies as MatterBody[]).filter(isSaved)
  return {
    substeps,
    steps: world.steps,
    nextId: world.nextId,
    timestamp: engine.timing.timestamp,
    gravity: { ...engine.gravity },
    bodies: bodies.map((body) => ({ id: body.id, firstId: body.firstId, numbers: saveBody(body) })),
    joints: Array.from(world.joints, ([id, joint]) => ({ id, matterId: joint.matter.id })),
    sorted: sorted && Int32Array.from(sorted, (body) => (ownerOf(body) as AdapterBody).id),
    pairs: savePairs(engine, isSaved),
    touches: new Float64Array(touches.flatMap(({ a, b, travel }) => [a.id, b.id, travel])),
    islands: Array.from(islands, (island) => island.map(({ id }) => id)),
  }
}

export function restoreWorld(world: AdapterWorld, saved: SavedWorld, contents: EngineContents): void {
  const { engine, contacts } = world
  const body = (id: number): AdapterBody => world.bodies[id] as AdapterBody
  Matter.Pairs.clear(engine.pairs)
  contacts.clear()
  for (const id of [...world.joints.keys()]) world.removeJoint(id)
  const bodies = restoreBodies(world, saved, contents)
  for (const { id, matterId } of saved.joints) world.addJoint(id, contents.joints[id] as JointDescription, matterId)

  const parts = new Map<number, MatterBody>()
  for (const { matter } of bodies) for (const part of matter.parts) parts.set(part.id, part)
  restorePairs(engine, saved.pairs, parts)
  for (let at = 0; at < saved.touches.length; at += 3) {
    const [a, b] = [body(saved.touches[at]), body(saved.touches[at + 1])]
    const touch = { a, b, pairs: 0, travel: saved.touches[at + 2] }
    contacts.touches.set(pairKey(a.id, b.id), touch)
    contacts.parting.add(touch)
  }
  for (const pair of engine.pairs.list) {
    const { parentA, parentB } = pair.collision
    const key = pairKey((ownerOf(parentA) as AdapterBody).id, (ownerOf(parentB) as AdapterBody).id)
    if (!pair.isSensor && contacts.touches.has(key)) contacts.add(pair)
  }
  for (const ids of saved.islands) {
    const island = ids.map(body)
    for (const member of island) member.island = island
  }

  const others = engine.world.bodies.filter((one) => !ownerOf(one as MatterBody))
  const inRoot = new Set(engine.world.bodies)
  engine.world.bodies = [...bodies.map(({ matter }) => matter).filter((one) => inRoot.has(one)), ...others]
  setModified(engine.world, true, false, false)
  if (saved.sorted && Matter.Composite.allBodies(engine.world).length === saved.sorted.length) {
    Matter.Detector.setBodies(
      engine.detector,
      Array.from(saved.sorted, (id) => body(id).matter),
    )
    setModified(engine.world, false, false, true)
  }
  Object.assign(engine.gravity, saved.gravity)
  engine.timing.timestamp = saved.timestamp
  world.steps = saved.steps
  world.nextId = saved.nextId
}

/** Keeps each matter-js body that is in both worlds, so that what a game has attached to it stays attached. */
function restoreBodies(world: AdapterWorld, saved: SavedWorld, contents: EngineContents): AdapterBody[] {
  const firstIds = new Map(saved.bodies.map(({ id, firstId }) => [id, firstId]))
  for (const body of world.bodies) {
    if (!body) continue
    if (body.firstId !== firstIds.get(body.id) || body.description !== contents.bodies[body.id]) world.removeBody(body)
  }
  const bodies = saved.bodies.map(({ id, firstId, numbers }) => {
    const body = world.bodies[id] ?? world.addBody(id, contents.bodies[id] as BodyDescription, firstId)
    restoreBody(body, numbers)
    body.island = undefined
    body.hasForce = false
    return body
  })
  world.dynamic.length = 0
  world.kinematic.length = 0
  for (const body of bodies) world.listOf(body)?.push(body)
  return bodies
}
