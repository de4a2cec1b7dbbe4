import Matter from 'matter-js'
import type { Pointer } from '../../sim/api/input.ts'
import { blankCanvas } from './without-page.ts'

const [NO_BUTTON, LEFT_BUTTON] = [-1, 0]

/** A matter-js mouse that listens to no element. It moves only by the game's pointer, which is recorded. */
export function createMouse(pointer: Pointer): Matter.Mouse {
  const mouse = Matter.Mouse.create(blankCanvas())
  place(mouse, pointer)
  return mouse
}

export function followPointer(mouse: Matter.Mouse, pointer: Pointer): void {
  // `MouseConstraint` fires its own event for each of these that is set.
  const events = (mouse as unknown as { sourceEvents: Record<string, object> }).sourceEvents
  if (mouse.position.x !== pointer.x || mouse.position.y !== pointer.y) events.mousemove = { type: 'mousemove' }
  place(mouse, pointer)
  // A click that ends within one tick is down for that tick.
  const button = pointer.down || pointer.pressed ? LEFT_BUTTON : NO_BUTTON
  if (button === mouse.button) return
  mouse.button = button
  const type = button === LEFT_BUTTON ? 'mousedown' : 'mouseup'
  events[type] = { type }
  Object.assign(mouse[`${type}Position`], mouse.position)
}

/** In place, because a `MouseConstraint` holds the same position object. */
function place({ position, absolute }: Matter.Mouse, pointer: Pointer): void {
  position.x = pointer.x
  position.y = pointer.y
  absolute.x = pointer.screenX
  absolute.y = pointer.screenY
}
