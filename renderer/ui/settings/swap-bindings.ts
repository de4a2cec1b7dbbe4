import { type Code, deviceOf } from '../../sim/api/codes.ts'
import type { InputLatch, Rebinding } from '../../sim/input/latch.ts'

/**
 * New codes for the other controls that have the code being bound, so that one key does not do two things. Each keeps
 * another code of its own if it has one, and otherwise takes the one that the rebound control gives up.
 */
export function displacedBy({ player, control, code }: Rebinding, latch: InputLatch): Rebinding[] {
  const { controls, bindings } = latch.settings
  const index = controls.indexOf(control)
  const isSpare = (other: Code): boolean => other !== code && deviceOf(other) === deviceOf(code)
  const before = latch.codesOf(player)[index]
  return bindings.flatMap((declared, owner) =>
    // Each player has a pad of their own, and all share the keyboard.
    owner !== player && deviceOf(code) === 'pad'
      ? []
      : latch.codesOf(owner).flatMap((codes, at) => {
          // A code that the game itself gives to both, such as Space for 'jump' and 'confirm', is meant to be shared.
          const isShared = declared[at].includes(code) && bindings[player][index].includes(code)
          const spare = codes.find(isSpare) ?? before.find(isSpare)
          if ((owner === player && at === index) || !codes.includes(code) || isShared || !spare) return []
          return { player: owner, control: controls[at], code: spare }
        }),
  )
}
