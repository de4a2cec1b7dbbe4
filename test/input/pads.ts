const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right Home'.split(' ')

/**
 * No browser can be told to plug in a pad, so this stands in for `navigator.getGamepads`. Each pad is null, or has the
 * buttons that are down and the axes, as the standard mapping numbers them.
 */
export function plugPads(page, ...pads) {
  const gamepads = pads.map(
    (pad) =>
      pad && {
        connected: true,
        mapping: pad.mapping ?? 'standard',
        axes: pad.axes ?? [0, 0, 0, 0],
        buttons: BUTTONS.map((name) => pad.down?.includes(name) ?? false).map((on) => ({ pressed: on, value: +on })),
      },
  )
  return page.evaluate((gamepads) => {
    globalThis.padReads = 0
    globalThis.rumbles = []
    for (const [index, pad] of gamepads.entries())
      if (pad) pad.vibrationActuator = { playEffect: async (type, effect) => rumbles.push({ index, type, ...effect }) }
    navigator.getGamepads = () => {
      globalThis.padReads++
      return gamepads
    }
  }, gamepads)
}

/** Holds each button of the first pad down for one frame in turn, so that a slow frame cannot make it repeat. */
export async function tapPad(page, ...buttons) {
  await plugPads(page, {})
  await page.evaluate(
    async (indexes) => {
      const nextRead = async () => {
        for (const reads = padReads; padReads === reads; ) await new Promise(requestAnimationFrame)
      }
      const [{ buttons }] = navigator.getGamepads()
      for (const index of indexes) {
        for (const pressed of [true, false]) {
          buttons[index] = { pressed, value: +pressed }
          await nextRead()
        }
      }
    },
    buttons.map((button) => BUTTONS.indexOf(button)),
  )
}
