import type { Entity } from '../api/entity.ts'
import type { World } from '../api/world.ts'
import type { SavedTime } from '../core/clock/game-time.ts'
import type { EntityRecord } from '../core/entities/entity-record.ts'
import type { GameParts } from '../game/game-parts.ts'
import type { SavedCues } from '../systems/audio/audio-commands.ts'
import type { SavedCamera } from '../systems/camera/game-camera.ts'
import { FieldHandle } from '../systems/fields/fields.ts'
import { JointHandle } from '../systems/physics/joints.ts'
import type { Timer } from '../systems/timers/timers.ts'
import { EntityHandle } from '../world/entity-handle.ts'
import { attach, type Detached, detach } from './detach.ts'
import { loadWorld, type SavedWorld, saveWorld } from './saved-world.ts'

/** What a snapshot takes for each slot, each particle and each other thing that it lists, in bytes. */
const BYTES_A_SLOT = 120
const BYTES_A_PARTICLE = 100
const BYTES_A_THING = 120
const BYTES_AT_LEAST = 4000

/** All that holds handles, copied together so that what it shares stays shared. */
export interface Holdings {
  readonly state: unknown
  readonly scene: unknown
  readonly contacts: World['contacts']
  /** The entities that have `data`, by their names where they have them, for the sake of errors. */
  readonly entities: Map<string | number, Entity>
}

/** A whole running game between two ticks. Nothing in it is ever changed. */
export interface Snapshot<Entity = EntityRecord> {
  readonly world: SavedWorld<Entity>
  readonly holdings: Detached<Holdings>
  readonly time: SavedTime
  readonly timers: readonly Timer[]
  readonly random: Int32Array
  readonly cues: SavedCues
  readonly camera: SavedCamera
  /** The camera as the game's `setup` left it, with which each scene starts. */
  readonly homeCamera: SavedCamera
  readonly scene: string | undefined
  /** About how much memory it takes. */
  readonly bytes: number
}

/** Throws if the state holds what cannot be saved. */
export function takeSnapshot(call: string, game: GameParts): Snapshot {
  const { world: parts, director } = game
  const entities: Holdings['entities'] = new Map()
  for (const handle of parts.tagged.list(undefined)) {
    const { name, ownData, id } = handle
    if (ownData) entities.set(name === undefined || entities.has(name) ? id : name, handle)
  }
  const { began, ended } = parts.bodies.tracker.events
  const holdings = detach(call, {
    state: director.state,
    scene: director.sceneState,
    entities,
    contacts: { began, ended },
  })
  const world = saveWorld(parts)
  const things = world.joints.length + world.tweens.length + world.animations.length + world.characters.length
  const particles = parts.particles.batches.reduce((sum, { count }) => sum + count, 0)
  const listed = world.records.length * BYTES_A_SLOT + things * BYTES_A_THING + particles * BYTES_A_PARTICLE
  return {
    world,
    holdings,
    time: game.time.save(),
    timers: game.timers.save(),
    random: game.random.words.slice(),
    cues: game.cues.save(),
    camera: game.camera.save(),
    homeCamera: director.homeCamera,
    scene: director.current,
    bytes: BYTES_AT_LEAST + holdings.bytes + listed + world.contacts.byteLength + world.lifetimes.byteLength,
  }
}

/** With `blended`, the frames that follow show the way there, as a rewind's should. */
export function restoreSnapshot(game: GameParts, snapshot: Snapshot, blended: boolean): void {
  const { world: parts, director, camera } = game
  const { picture } = parts.table
  const joints = loadWorld(parts, snapshot.world, blended)
  const holdings = attach(snapshot.holdings, (marker, copy) => {
    if (marker.kind === 'field') return new FieldHandle(parts.fields, marker.id)
    if (marker.kind === 'joint') {
      const [a, b] = [copy(marker.a, 'a'), copy(marker.b, 'b')] as unknown as Entity[]
      return joints.get(marker.id) ?? new JointHandle(parts.joints, marker.id, a, b)
    }
    const { id, slot, name, tag } = marker
    const handle = (parts.table.handles[slot] as EntityHandle | undefined) ?? new EntityHandle(parts, id, -1, name, tag)
    handle.ownData = copy(marker.data, 'data')
    return handle
  })
  parts.bodies.tracker.events.reset(holdings.contacts.began, holdings.contacts.ended)
  director.resume(holdings.state, snapshot.scene, holdings.scene, snapshot.homeCamera)
  game.time.load(snapshot.time)
  game.timers.load(snapshot.timers)
  game.random.words.set(snapshot.random)
  game.cues.load(snapshot.cues)
  camera.load(snapshot.camera, false)
  camera.publish()
  if (!blended || camera.cutTick > snapshot.world.tick) picture.previousCamera.set(picture.camera)
  camera.cutTick = Math.min(camera.cutTick, snapshot.world.tick)
  picture.revision++
}
