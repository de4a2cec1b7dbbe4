import type { Character } from '../../api/character.ts'
import type { Entity } from '../../api/entity.ts'
import { positive } from '../../errors/check.ts'
import type { CharacterState } from './character-state.ts'

/** How a handle reaches its character, which a load may have replaced. */
export interface CharacterAccess {
  /** Throws if the character's entity is gone. */
  character(): CharacterState
  /** The entity in a slot, if it is still the one with that id. */
  entity(slot: number, id: number): Entity | undefined
}

export class CharacterHandle implements Character {
  readonly #access: CharacterAccess

  constructor(access: CharacterAccess) {
    this.#access = access
  }

  get grounded(): boolean {
    return this.#access.character().ground >= 0
  }

  get ground(): Entity | undefined {
    const { ground, groundId } = this.#access.character()
    return this.#access.entity(ground, groundId)
  }

  get groundNormalX(): number {
    return this.#access.character().groundNormalX
  }

  get groundNormalY(): number {
    return this.#access.character().groundNormalY
  }

  get wall(): Entity | undefined {
    const { wall, wallId } = this.#access.character()
    return this.#access.entity(wall, wallId)
  }

  get wallNormalX(): number {
    return this.#access.character().wallNormalX
  }

  get wallNormalY(): number {
    return this.#access.character().wallNormalY
  }

  get ceiling(): Entity | undefined {
    const { ceiling, ceilingId } = this.#access.character()
    return this.#access.entity(ceiling, ceilingId)
  }

  get airTime(): number {
    return this.#access.character().airTime
  }

  get jumped(): boolean {
    return this.#access.character().jumped
  }

  get landed(): boolean {
    return this.#access.character().landed
  }

  get crushed(): boolean {
    return this.#access.character().crushed
  }

  jump(speed: number): void {
    const character = this.#access.character()
    character.jumpSpeed = positive('character.jump', 'speed', speed)
    character.jumpWait = 0
  }

  dropThrough(): void {
    this.#access.character().dropping = true
  }
}
