import type { Pair } from '../../errors/check.ts'
import { CharacterState } from './character-state.ts'
import type { CharacterSettings } from './check-character.ts'

/** A body that a character has met, by its slot and id or −1, and the normal there. */
interface Surface {
  readonly slot: number
  readonly id: number
  readonly normal: Pair
}

/** The schema of a character in a saved game. `CharacterState` explains each field. */
export interface SavedCharacter {
  readonly slot: number
  readonly settings: CharacterSettings
  readonly ground: Surface
  readonly wall: Surface
  readonly ceiling: Omit<Surface, 'normal'>
  readonly carried: Pair
  readonly drift: number
  readonly airTime: number
  readonly hasCoyoteTime: boolean
  readonly jump: { readonly speed: number; readonly wait: number }
  readonly dropping: boolean
  readonly jumped: boolean
  readonly landed: boolean
  readonly crushed: boolean
}

export function saveCharacter(state: CharacterState): SavedCharacter {
  return {
    slot: state.slot,
    settings: state.settings,
    ground: { slot: state.ground, id: state.groundId, normal: [state.groundNormalX, state.groundNormalY] },
    wall: { slot: state.wall, id: state.wallId, normal: [state.wallNormalX, state.wallNormalY] },
    ceiling: { slot: state.ceiling, id: state.ceilingId },
    carried: [state.carriedX, state.carriedY],
    drift: state.drift,
    airTime: state.airTime,
    hasCoyoteTime: state.hasCoyoteTime,
    jump: { speed: state.jumpSpeed, wait: state.jumpWait },
    dropping: state.dropping,
    jumped: state.jumped,
    landed: state.landed,
    crushed: state.crushed,
  }
}

export function loadCharacter(saved: SavedCharacter): CharacterState {
  const { ground, wall, ceiling, carried, jump } = saved
  const fields: Omit<CharacterState, 'slot' | 'settings' | 'leaveGround' | 'beginTick'> = {
    ground: ground.slot,
    groundId: ground.id,
    groundNormalX: ground.normal[0],
    groundNormalY: ground.normal[1],
    wall: wall.slot,
    wallId: wall.id,
    wallNormalX: wall.normal[0],
    wallNormalY: wall.normal[1],
    ceiling: ceiling.slot,
    ceilingId: ceiling.id,
    carriedX: carried[0],
    carriedY: carried[1],
    drift: saved.drift,
    airTime: saved.airTime,
    hasCoyoteTime: saved.hasCoyoteTime,
    jumpSpeed: jump.speed,
    jumpWait: jump.wait,
    dropping: saved.dropping,
    jumped: saved.jumped,
    landed: saved.landed,
    crushed: saved.crushed,
  }
  return Object.assign(new CharacterState(saved.slot, saved.settings), fields)
}
