import { CODES, PAD_CODE_COUNT } from '../../renderer/sim/api/codes.ts'
import { checkInput } from '../../renderer/sim/input/declaration.ts'
import { InputLatch } from '../../renderer/sim/input/latch.ts'
import { TickInput } from '../../renderer/sim/input/tick-input.ts'

export const CONTROLS = {
  actions: {
    jump: ['Space', 'KeyW', 'PadA'],
    fire: ['MouseLeft', 'Touch', 'PadRT'],
    next: ['WheelDown', 'MouseRight'],
  },
  axes: {
    moveX: { negative: ['KeyA', 'LeftStickLeft'], positive: ['KeyD', 'LeftStickRight'] },
    moveY: { negative: ['LeftStickUp'], positive: ['LeftStickDown'] },
  },
}

/** A latch, and the input that a game reads from it, under a camera that is 1,000 px to the right. */
export function rig(declaration: object = CONTROLS, ownSettings = []) {
  const settings = checkInput(declaration, ownSettings)
  const latch = new InputLatch(settings)
  const input = new TickInput(settings, { toWorld: (x, y) => [x + 1000, y] })
  const tick = () => {
    latch.latch(input.frame)
    return input
  }
  return { latch, input, tick }
}

/** Which of pressed, held and released are true of an action. */
export function edges(input, action) {
  return ['pressed', 'held', 'released'].filter((edge) => input[edge](action)).join(' ')
}

export function padWith(levels) {
  return Float32Array.from(CODES.slice(0, PAD_CODE_COUNT), (code) => levels[code] ?? 0)
}
