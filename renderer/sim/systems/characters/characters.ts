import type { Character } from '../../api/character.ts'
import type { Entity } from '../../api/entity.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { BodyAccess, TouchSink } from '../physics/body-access.ts'
import type { Collider } from '../physics/space/collider.ts'
import type { Space } from '../physics/space/space.ts'
import { CharacterHandle } from './character-handle.ts'
import type { CharacterSettings } from './check-character.ts'
import { StandIn } from './stand-in.ts'
import { Stride } from './stride.ts'
import { takeTurn } from './take-turn.ts'
import { Walker } from './walker.ts'

/** The characters of a world as plain data. */
export type SavedCharacters = readonly Omit<Walker, 'leaveGround' | 'beginTick'>[]

interface Member {
  readonly walker: Walker
  readonly standIn: StandIn
  handle: Character | undefined
  /** The last round in which it moved. */
  round: number
}

/** Moves the characters by our own geometry alone, which is why they do the same on every engine. */
export class Characters {
  private readonly bodies: BodyAccess
  private space: Space
  private readonly entityAt: (slot: number) => Entity
  private stride: Stride
  private readonly bySlot: Map<number, Member> = new Map()
  /** In the order of their spawning. */
  private readonly members: Member[] = []
  private round = 0

  constructor(bodies: BodyAccess, space: Space, entityAt: (slot: number) => Entity) {
    this.bodies = bodies
    this.space = space
    this.entityAt = entityAt
    this.stride = new Stride(bodies, space)
  }

  add(slot: number, settings: CharacterSettings): void {
    this.enrol(new Walker(slot, settings))
  }

  /** For any body that is removed. What stood on it finds out by its id. */
  forget(slot: number): void {
    const member = this.bySlot.get(slot)
    if (member === undefined) return
    this.bySlot.delete(slot)
    this.members.splice(this.members.indexOf(member), 1)
  }

  teleported(slot: number): void {
    const walker = this.bySlot.get(slot)?.walker
    if (walker === undefined) return
    walker.beginTick()
    walker.leaveGround()
    walker.mayJumpLate = false
    walker.drift = 0
  }

  character(slot: number): Character | undefined {
    const member = this.bySlot.get(slot)
    if (member === undefined) return undefined
    member.handle ??= this.handleFor(slot)
    return member.handle
  }

  /** Before the engine's step. */
  standIn(dt: number): void {
    for (let at = 0; at < this.members.length; at++) {
      const { walker, standIn } = this.members[at]
      const ground = this.colliderOf(walker.ground, walker.groundId)
      if (ground !== undefined) standIn.enter(this.bodies, walker, ground, dt)
    }
  }

  /** After the engine's step, and before the sensors look. */
  move(dt: number, sink: TouchSink): void {
    for (let at = 0; at < this.members.length; at++) this.members[at].standIn.leave(this.bodies)
    this.stride.dt = dt
    this.stride.sink = sink
    this.round++
    for (let at = 0; at < this.members.length; at++) this.moveOne(this.members[at])
  }

  save(): SavedCharacters {
    return this.members.map(({ walker }) => ({ ...walker }))
  }

  /** `space` is the one that the rebuilt bodies are in. */
  load(saved: SavedCharacters, space: Space): void {
    this.space = space
    this.stride = new Stride(this.bodies, space)
    this.bySlot.clear()
    this.members.length = 0
    for (const walker of saved) this.enrol(Object.assign(new Walker(walker.slot, walker.settings), walker))
  }

  private enrol(walker: Walker): void {
    const member = { walker, handle: undefined, round: 0, standIn: new StandIn() }
    this.bySlot.set(walker.slot, member)
    this.members.push(member)
  }

  private moveOne(member: Member): void {
    const { walker } = member
    const self = this.space.colliders[walker.slot]
    if (member.round === this.round || self === undefined) return
    member.round = this.round
    const ground = this.colliderOf(walker.ground, walker.groundId)
    // One that stands on another is carried by it, so the lower goes first.
    const below = this.bySlot.get(walker.ground)
    if (below !== undefined) this.moveOne(below)
    takeTurn(this.stride, walker, self, ground)
  }

  private colliderOf(slot: number, id: number): Collider | undefined {
    return slot >= 0 && this.bodies.ids[slot] === id ? this.space.colliders[slot] : undefined
  }

  private handleFor(slot: number): Character {
    const id = this.bodies.ids[slot]
    const { name } = this.entityAt(slot)
    return new CharacterHandle({
      walker: () => {
        const member = this.bySlot.get(slot)
        if (member !== undefined && this.bodies.ids[slot] === id) return member.walker
        const whose = name === undefined ? 'its entity' : `'${name}'`
        throw new EvenstepError(`character: ${whose} has been removed. Check the entity's \`alive\` first.`)
      },
      entity: (other, otherId) => (this.colliderOf(other, otherId) === undefined ? undefined : this.entityAt(other)),
    })
  }
}
