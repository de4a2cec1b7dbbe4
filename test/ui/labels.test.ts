import { expect, test } from 'vitest'
import { checkInput } from '../../renderer/sim/input/declaration.ts'
import { checkMenu } from '../../renderer/sim/settings/check-menu.ts'
import { codeLabel, controlLabel } from '../../renderer/ui/menu/labels.ts'
import { CONTROLS } from '../input/rig.ts'

test('a key is shown as the keyboard prints it', () => {
  const french = new Map(Object.entries({ KeyW: 'z', Digit1: '&', Semicolon: 'm', Minus: 'ß' }))
  const codes = ['KeyW', 'Digit1', 'Semicolon', 'Minus', 'KeyE', 'F10', 'ArrowUp', 'ShiftLeft', 'MouseLeft']
  expect(codes.map((code) => codeLabel(code, french))).toEqual([
    'Z',
    '1',
    'M',
    'ß',
    'E',
    'F10',
    '↑',
    'Left shift',
    'Left click',
  ])
})

test("a pad's parts are shown as players know them", () => {
  const codes = ['PadA', 'PadRT', 'PadLeft', 'RightStickUp']
  expect(codes.map((code) => codeLabel(code, new Map()))).toEqual(['A', 'RT', 'D-pad ←', 'Right stick ↑'])
})

test("a control's name is shown in words", () => {
  const controls = ['quickSave', 'moveX-', 'aimY+', 'x+', 'zoom-', 'use_item', 'slot1']
  expect(controls.map(controlLabel)).toEqual([
    'Quick save',
    'Move left',
    'Aim down',
    'Right',
    'Zoom −',
    'Use item',
    'Slot 1',
  ])
})

test.each([
  [true, 'menu needs false or an object, got true'],
  [{ acent: 'red' }, "unknown option 'menu.acent'. Did you mean 'accent'?"],
  [{ accent: 'reddish' }, 'menu.accent needs a colour'],
  [{ items: [{ label: 'Again', action: 'jupm' }] }, "menu.items[0]: unknown action 'jupm'. Did you mean 'jump'?"],
  [{ labels: { moveX: 'Walk' } }, "unknown control 'moveX'. Did you mean 'moveX-'?"],
])('a wrong menu is named: %j', (menu, message) => {
  expect(() => checkMenu(menu, checkInput(CONTROLS))).toThrow(message)
})
