import { expect, test } from 'vitest'
import { PadAssignment } from '../../renderer/input/pad-assignment.ts'

const device = (mapping, axes, pressed = false) => ({
  connected: true,
  mapping,
  axes: Array(axes).fill(0),
  buttons: [{ pressed }],
})
const PAD = device('standard', 4)
const HEADSET = device('', 0)
const KEYBOARD = device('', 6)
const OLD_PAD = device('', 2)
const OLD_PAD_PRESSED = device('', 2, true)

test.each([
  ['a headset before two pads', [[HEADSET, PAD, PAD]], [1, 2]],
  ['a headset whose button is pressed', [[device('', 0, true)], [HEADSET, PAD]], [1, -1]],
  ['a keyboard, and two pads plugged in later', [[KEYBOARD], [KEYBOARD, PAD], [KEYBOARD, PAD, PAD]], [1, 2]],
  [
    'a keyboard before two unmapped pads',
    [
      [KEYBOARD, OLD_PAD_PRESSED, OLD_PAD],
      [KEYBOARD, OLD_PAD, OLD_PAD_PRESSED],
    ],
    [1, 2],
  ],
  ['an unmapped pad in use, and two pads plugged in later', [[OLD_PAD_PRESSED], [OLD_PAD, PAD, PAD]], [0, 1]],
])('two players get the real pads with %s', (_, frames, expected) => {
  const assignment = new PadAssignment(2, () => {})
  for (const pads of frames) assignment.update(pads)
  expect([...assignment.byPlayer]).toEqual(expected)
})
