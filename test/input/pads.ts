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
    navigator.getGamepads = () => {
      globalThis.padReads++
      return gamepads
    }
  }, gamepads)
}

/** Presses and releases each button of the first pad in turn, in a page whose frames are running. */
export async function tapPad(page, ...buttons) {
  for (const down of buttons.flatMap((button) => [[button], []])) {
    await plugPads(page, { down })
    await page.waitForFunction(() => globalThis.padReads > 0)
  }
}
