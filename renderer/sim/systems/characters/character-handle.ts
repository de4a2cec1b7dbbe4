import type { Character } from '../../api/character.ts'
import type { Entity } from '../../api/entity.ts'
import { positive } from '../../errors/check.ts'
import type { Walker } from './walker.ts'

/** How a handle reaches its character, which a load may have replaced. */
export interface CharacterAccess {
  /** Throws if the character's entity is gone. */
  walker(): Walker
  /** The entity in a slot, if it is still the one with that id. */
  entity(slot: number, id: number): Entity | undefined
}

export class CharacterHandle implements Character {
  readonly #access: CharacterAccess

  constructor(access: CharacterAccess) {
    this.#access = access
  }

  get grounded(): boolean {
    return this.#access.walker().ground >= 0
  }

  get ground(): Entity | undefined {
    const { ground, groundId } = this.#access.walker()
    return this.#access.entity(ground, groundId)
  }

  get groundNormalX(): number {
    return this.#access.walker().groundNormalX
  }

  get groundNormalY(): number {
    return this.#access.walker().groundNormalY
  }

  get wall(): Entity | undefined {
    const { wall, wallId } = this.#access.walker()
    return this.#access.entity(wall, wallId)
  }

  get wallNormalX(): number {
    return this.#access.walker().wallNormalX
  }

  get wallNormalY(): number {
    return this.#access.walker().wallNormalY
  }

  get ceiling(): Entity | undefined {
    const { ceiling, ceilingId } = this.#access.walker()
    return this.#access.entity(ceiling, ceilingId)
  }

  get airTime(): number {
    return this.#access.walker().airTime
  }

  get jumped(): boolean {
    return this.#access.walker().jumped
  }

  get landed(): boolean {
    return this.#access.walker().landed
  }

  get crushed(): boolean {
    return this.#access.walker().crushed
  }

  jump(speed: number): void {
    const walker = this.#access.walker()
    walker.jumpSpeed = positive('character.jump', 'speed', speed)
    walker.jumpWait = 0
  }

  dropThrough(): void {
    this.#access.walker().dropping = true
  }
}
