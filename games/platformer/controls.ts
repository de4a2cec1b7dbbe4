export const actions = {
  jump: ['Space', 'ArrowUp', 'KeyW', 'PadA'],
  drop: ['ArrowDown', 'KeyS', 'PadDown', 'LeftStickDown'],
  rewind: ['KeyR', 'ShiftLeft', 'PadX', 'PadLT'],
  retry: ['Backspace', 'PadBack'],
  // Only the menu presses this one.
  leave: [],
} as const

export const axes = {
  run: {
    negative: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
    positive: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
  },
} as const
