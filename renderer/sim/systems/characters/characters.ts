import type { Character } from '../../api/character.ts'
import type { Entity } from '../../api/entity.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { BodyAccess, TouchSink } from '../physics/space/body-access.ts'
import type { Collider } from '../physics/space/collider.ts'
import type { Space } from '../physics/space/space.ts'
import { CharacterHandle } from './character-handle.ts'
import { CharacterMove } from './character-move.ts'
import { CharacterState } from './character-state.ts'
import type { CharacterSettings } from './check-character.ts'
import { KinematicProxy } from './kinematic-proxy.ts'
import { loadCharacter, type SavedCharacter, saveCharacter } from './saved-character.ts'
import { stepCharacter } from './step-character.ts'

interface Member {
  readonly character: CharacterState
  readonly proxy: KinematicProxy
  handle: Character | undefined
  /** The last round in which it moved. */
  round: number
}

/** Moves the characters by our own geometry alone, which is why they do the same on every engine. */
export class Characters {
  private readonly bodies: BodyAccess
  private readonly space: Space
  private readonly entityAt: (slot: number) => Entity
  private readonly motion: CharacterMove
  private readonly bySlot: Map<number, Member> = new Map()
  /** In the order of their spawning. */
  private readonly members: Member[] = []
  private round = 0

  constructor(bodies: BodyAccess, space: Space, entityAt: (slot: number) => Entity) {
    this.bodies = bodies
    this.space = space
    this.entityAt = entityAt
    this.motion = new CharacterMove(bodies, space, (slot) => this.bySlot.has(slot))
  }

  add(slot: number, settings: CharacterSettings): void {
    this.register(new CharacterState(slot, settings))
  }

  /** For any body that is removed. What stood on it finds out by its id. */
  forget(slot: number): void {
    const member = this.bySlot.get(slot)
    if (member === undefined) return
    this.bySlot.delete(slot)
    this.members.splice(this.members.indexOf(member), 1)
  }

  teleported(slot: number): void {
    const character = this.bySlot.get(slot)?.character
    if (character === undefined) return
    character.beginTick()
    character.leaveGround()
    character.hasCoyoteTime = false
    character.drift = 0
  }

  character(slot: number): Character | undefined {
    const member = this.bySlot.get(slot)
    if (member === undefined) return undefined
    member.handle ??= this.handleFor(slot)
    return member.handle
  }

  /** Before the engine's step. */
  placeProxies(dt: number): void {
    for (let at = 0; at < this.members.length; at++) {
      const { character, proxy } = this.members[at]
      const ground = this.colliderOf(character.ground, character.groundId)
      if (ground !== undefined) proxy.enter(this.bodies, character, ground, dt)
    }
  }

  /** After the engine's step, and before the sensors look. */
  move(dt: number, sink: TouchSink): void {
    for (let at = 0; at < this.members.length; at++) this.members[at].proxy.leave(this.bodies)
    this.motion.dt = dt
    this.motion.sink = sink
    this.round++
    for (let at = 0; at < this.members.length; at++) this.moveOne(this.members[at])
  }

  save(): SavedCharacter[] {
    return this.members.map(({ character }) => saveCharacter(character))
  }

  load(saved: readonly SavedCharacter[]): void {
    this.bySlot.clear()
    this.members.length = 0
    for (const character of saved) this.register(loadCharacter(character))
  }

  private register(character: CharacterState): void {
    const member = { character, handle: undefined, round: 0, proxy: new KinematicProxy() }
    this.bySlot.set(character.slot, member)
    this.members.push(member)
  }

  private moveOne(member: Member): void {
    const { character } = member
    const self = this.space.colliders[character.slot]
    if (member.round === this.round || self === undefined) return
    member.round = this.round
    const ground = this.colliderOf(character.ground, character.groundId)
    // One that stands on another is carried by it, so the lower goes first.
    const below = this.bySlot.get(character.ground)
    if (below !== undefined) this.moveOne(below)
    stepCharacter(this.motion, character, self, ground)
  }

  private colliderOf(slot: number, id: number): Collider | undefined {
    return slot >= 0 && this.bodies.ids[slot] === id ? this.space.colliders[slot] : undefined
  }

  private handleFor(slot: number): Character {
    const id = this.bodies.ids[slot]
    const { name } = this.entityAt(slot)
    return new CharacterHandle({
      character: () => {
        const member = this.bySlot.get(slot)
        if (member !== undefined && this.bodies.ids[slot] === id) return member.character
        const whose = name === undefined ? 'its entity' : `'${name}'`
        throw new EvenstepError(`character: ${whose} has been removed. Check the entity's \`alive\` first.`)
      },
      entity: (other, otherId) => (this.colliderOf(other, otherId) === undefined ? undefined : this.entityAt(other)),
    })
  }
}
