import { Devices } from '../../renderer/input/devices.ts'
import { CONTROLS, edges, rig } from './rig.ts'

let current

/** A 400 × 300 game, shown at half its size 100 px from the left and 50 from the top, with a text field under it. */
export function start(players = 1, controls = {}, platform = 'Linux') {
  Object.defineProperty(navigator, 'platform', { value: platform, configurable: true })
  current?.devices.dispose()
  const stage = document.createElement('div')
  const field = document.createElement('input')
  Object.assign(stage.style, { position: 'fixed', left: '100px', top: '50px', width: '200px', height: '150px' })
  document.body.replaceChildren(stage, field)
  const { latch, tick } = rig({ ...CONTROLS, ...controls, players })
  current = { tick, players, devices: new Devices({ stage, size: [400, 300], latch }) }
}

/** Half a second of frames, in which a new pad is found, and then one tick. */
export function tick() {
  for (let frame = 0; frame <= 30; frame++) current.devices.poll()
  const input = current.tick()
  const viewOf = (view) => ({
    ...Object.fromEntries(Object.keys(CONTROLS.actions).map((action) => [action, edges(view, action)])),
    moveX: view.axis('moveX'),
    moveY: view.axis('moveY'),
    hasPad: view.hasPad,
  })
  const { x, y, screenX, down, pressed, released } = input.pointer
  return {
    ...viewOf(input),
    players: Array.from({ length: current.players }, (_, index) => viewOf(input.player(index))),
    pointer: { x, y, screenX, down, pressed, released },
  }
}
