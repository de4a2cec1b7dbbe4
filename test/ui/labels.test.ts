import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { checkInput } from '../../renderer/sim/input/declaration.ts'
import { codeLabel, controlLabel } from '../../renderer/sim/languages/labels.ts'
import { Translator } from '../../renderer/sim/languages/translator.ts'
import { checkMenu } from '../../renderer/sim/settings/check-menu.ts'
import { CONTROLS, rig } from '../input/rig.ts'

const words = new Translator()

test('a key is shown as the keyboard prints it', () => {
  const french = new Map(Object.entries({ KeyW: 'z', Digit1: '&', Semicolon: 'm', Minus: 'ß' }))
  const codes = ['KeyW', 'Digit1', 'Semicolon', 'Minus', 'KeyE', 'F10', 'ArrowUp', 'ShiftLeft', 'MouseLeft']
  expect(codes.map((code) => codeLabel(code, french.get(code), words))).toEqual([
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

test("a prompt names the key as the menu does: after a rebinding, on the player's keyboard, and on the pad in use", async () => {
  const run = await simulate({ ...CONTROLS, languages: { fr: {} }, setup() {} })
  const { input, preferences } = run.context
  expect(['jump', 'moveY+'].map((control) => preferences.label(control))).toEqual(['Espace', ''])
  const { latch } = rig()
  latch.setLayout(new Map([['KeyQ', 'a']]))
  latch.rebind([{ player: 0, control: 'jump', code: 'KeyQ' }])
  latch.latch(input.frame)
  expect(preferences.label('jump')).toBe('A')
  run.press('PadA')
  run.step()
  expect(preferences.label('moveY+')).toBe('Stick gauche ↓')
  expect([preferences.menuLabel(), preferences.menuLabel('keys')]).toEqual(['Start', 'Échap'])
})

test("a pad's parts are shown as players know them", () => {
  const codes = ['PadA', 'PadRT', 'PadLeft', 'RightStickUp']
  expect(codes.map((code) => codeLabel(code, undefined, words))).toEqual(['A', 'RT', 'D-pad ←', 'Right stick ↑'])
})

test("a control's name is shown in words", () => {
  const controls = ['quickSave', 'moveX-', 'aimY+', 'x+', 'zoom-', 'use_item', 'slot1']
  expect(controls.map((control) => controlLabel(control, words))).toEqual([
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
