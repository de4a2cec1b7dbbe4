// Format 1 held a whole game in one piece. This cuts it into the parts of format 2, each at version 1 of its system.
// It is about stored bytes, so it uses none of today's types and never changes: a system that changes its schema gives
// a migration of its own.
import type { StoredGame } from '../core/snapshots/stored-game.ts'

// biome-ignore lint/suspicious/noExplicitAny: each part is checked when its system decodes it
type Old = any

const TWEEN_FIELDS = ['x', 'y', 'angle', 'width', 'height', 'scaleX', 'scaleY', 'opacity']
/** Format 1 does not say what slept. A body with no velocity at all did, unless it was put there within this many ticks. */
const MIN_TICKS_AT_REST = 30

export function upgradeFormat1(old: Old, mark: (marker: { kind: string }) => void): StoredGame {
  const { world, holdings } = old
  const { state, scene, contacts } = holdings.value
  const markers = new Map<number, Old>()
  for (const marker of holdings.markers) {
    mark(marker)
    if (marker.kind === 'joint' || marker.slot >= 0) markers.set(marker.id, marker)
  }
  /** Format 1 has markers only for the handles that the game held. */
  const handleOf = (facts: Old): Old => {
    if (!markers.has(facts.id)) mark(facts)
    markers.set(facts.id, markers.get(facts.id) ?? facts)
    return markers.get(facts.id)
  }
  const entities = Array.from(world.records, (record: Old, slot) => {
    if (!record) return undefined
    const { name, tag, shape, look, content, inScene, size } = record
    return {
      handle: handleOf({ kind: 'entity', id: world.ids[slot], slot, name, tag }),
      shape,
      look,
      content,
      inScene,
      size,
    }
  })
  const joints = world.joints.map(({ id, description, breakForce, inScene }: Old) => {
    const [a, b] = [description.a, description.b].flatMap((slot) => entities[slot]?.handle ?? [])
    return { handle: handleOf({ kind: 'joint', id, a, b }), description, breakForce, inScene }
  })
  const { poses, frames, ids, parents, blends, depths } = world
  const columns = { poses, sizeAndScale: world.forms, frames, ids, parents, blends, depths, resetTicks: world.cutTicks }
  const parts = {
    entities: { entities, columns, nextId: world.nextId },
    clock: { ...old.time, tick: world.tick, worldSeconds: world.seconds, random: [...old.random] },
    lifetimes: world.lifetimes,
    tweens: world.tweens.map((tween: Old) => ({ ...tween, field: TWEEN_FIELDS[tween.field] })),
    fields: world.fields,
    characters: world.characters.map(upgradeCharacter),
    physics: upgradePhysics(world, contacts, joints),
    tiles: [],
    animation: world.animations,
    particles: { nextSeed: world.particles.nextSeed, emitters: world.particles.sources.map(upgradeEmitter) },
    timers: old.timers,
    camera: { camera: old.camera, home: old.homeCamera },
    audio: old.cues,
    scenes: { state, current: old.scene, sceneState: scene },
  }
  return Object.fromEntries(Object.entries(parts).map(([name, data]) => [name, { version: 1, data }]))
}

function upgradePhysics(world: Old, { began, ended }: Old, joints: Old[]): object {
  const bodies = Array.from(
    world.records,
    (record: Old) => record?.body && { options: record.body, walks: record.walks },
  )
  const dynamic = [...bodies.keys()].filter(
    (slot) => bodies[slot] && !bodies[slot].walks && (bodies[slot].options.type ?? 'dynamic') === 'dynamic',
  )
  const slept = (slot: number): boolean =>
    bodies[slot].options.canSleep !== false &&
    world.tick - world.cutTicks[slot] >= MIN_TICKS_AT_REST &&
    world.velocities.subarray(3 * slot, 3 * slot + 3).every((speed: number) => speed === 0)
  const pairs = Int32Array.from({ length: (4 * world.contacts.length) / 3 }, (_, at) =>
    at % 4 === 3 ? 0 : world.contacts[at - (at >> 2)],
  )
  const loads = world.joints.flatMap(({ description, force = 0 }: Old, slot: number) =>
    description.breakable ? { slot, force, warmUpSeconds: 0, formerForce: 0 } : [],
  )
  return {
    ...{ bodies, dynamic, asleep: dynamic.filter(slept), forces: [], velocitiesSet: [], placed: [], switched: 0 },
    ...{ velocities: world.velocities, gravity: world.gravity, layers: world.layers },
    contacts: { pairs, began, ended, settlingSteps: 0 },
    joints: { records: joints, free: [], loads },
  }
}

function upgradeCharacter(old: Old): object {
  const { slot, settings, drift, airTime, dropping, jumped, landed, crushed } = old
  return {
    ...{ slot, settings, drift, airTime, dropping, jumped, landed, crushed },
    ground: { slot: old.ground, id: old.groundId, normal: [old.groundNormalX, old.groundNormalY] },
    wall: { slot: old.wall, id: old.wallId, normal: [old.wallNormalX, old.wallNormalY] },
    ceiling: { slot: old.ceiling, id: old.ceilingId },
    carried: [old.carriedX, old.carriedY],
    hasCoyoteTime: old.mayJumpLate,
    jump: { speed: old.jumpSpeed, wait: old.jumpWait },
  }
}

function upgradeEmitter({ owed, opened, flock, ...same }: Old): object {
  return { ...same, accumulator: owed, started: opened, buffer: flock }
}
