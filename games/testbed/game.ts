/**
 * Bridges, towers, ragdolls and a pile of 3,000: the scenes that break physics engines, on any engine.
 * Controls: up and down pick a scene, E or 1 to 6 an engine, R restarts, and the mouse drags.
 */
import { type Context, defineGame } from 'evenstep'
import { ENGINES, EXHIBITS, FULL_ENGINES, placeOf } from './catalogue.ts'
import { GRAVITY } from './exhibit.ts'
import { type Grip, grab, pull } from './grip.ts'
import { markChoices, PANEL_WIDTH, rowAt, SIZE, setText, spawnPanel } from './panel.ts'

const ENGINE_KEYS = ['engine1', 'engine2', 'engine3', 'engine4', 'engine5', 'engine6'] as const
/** The figure and the shading of what sleeps are renewed once in this many ticks. */
const TICKS_BETWEEN_READINGS = 6
const ASLEEP_OPACITY = 0.6

interface State {
  scene: number
  /** The ticks since the scene was built, or `undefined` while it is not. */
  age: number | undefined
  grip: Grip | undefined
}

/** Builds the scene afresh, unless the engine lacks something that it needs. */
function start(context: Context, state: State): void {
  const { world, camera } = context
  const { name, expected, needs, view, build } = EXHIBITS[state.scene]
  const missing = needs.find((need) => !world.can(need))
  clear(context, state)
  camera.zoom = (SIZE[0] - PANEL_WIDTH) / view[2]
  camera.teleport(view[0] - PANEL_WIDTH / 2 / camera.zoom, view[1])
  setText(world, 'title', name)
  setText(world, 'expected', missing ? `${world.physics} has no ${missing}. Pick another engine or scene.` : expected)
  setText(world, 'figure', '')
  markChoices(world, state.scene)
  if (missing) return
  build(context)
  state.age = 0
}

function clear({ world }: Context, state: State): void {
  for (const entity of world.all()) if (entity.look?.layer !== 'panel') entity.remove()
  state.age = undefined
  state.grip = undefined
}

function play(context: Context, state: State, age: number): void {
  const { world, input } = context
  const exhibit = EXHIBITS[state.scene]
  exhibit.tick?.(context, age)
  state.age = age + 1
  if (input.pointer.pressed && input.pointer.screenX >= PANEL_WIDTH) state.grip ??= grab(context)
  state.grip &&= pull(context, state.grip)
  if (age % TICKS_BETWEEN_READINGS !== 0) return
  setText(world, 'figure', exhibit.measure(world))
  for (const piece of world.all('piece')) piece.opacity = piece.asleep ? ASLEEP_OPACITY : 1
}

export default defineGame({
  title: 'Testbed',
  size: SIZE,
  physics: 'box2d',
  engines: ENGINES,
  gravity: [0, GRAVITY],
  background: '#171d2e',
  layers: { panel: { depth: 1, fixed: true } },
  actions: {
    previous: ['ArrowUp', 'KeyW', 'PadUp'],
    next: ['ArrowDown', 'KeyS', 'PadDown'],
    restart: ['KeyR', 'PadY'],
    engine: ['KeyE', 'PadX'],
    engine1: ['Digit1'],
    engine2: ['Digit2'],
    engine3: ['Digit3'],
    engine4: ['Digit4'],
    engine5: ['Digit5'],
    engine6: ['Digit6'],
  },
  menu: { accent: '#ffcf5c', items: [{ label: 'Restart scene', action: 'restart' }] },

  setup(context) {
    const state = { scene: 0, age: undefined, grip: undefined } as State
    spawnPanel(context.world)
    start(context, state)
    return { ...state, engine: context.world.physics }
  },

  tick(context, state) {
    const { world, input, preferences } = context
    const { pressed, screenX, screenY } = input.pointer
    const clicked = pressed && screenX < PANEL_WIDTH ? rowAt(screenY) : {}

    // A switch of engine takes place between ticks.
    if (state.engine !== world.physics) {
      state.engine = world.physics
      if (state.age === undefined) start(context, state)
      else markChoices(world, state.scene)
    }

    const step = Number(input.pressed('next')) - Number(input.pressed('previous'))
    if (step !== 0 || clicked.scene !== undefined || input.pressed('restart')) {
      state.scene = clicked.scene ?? (state.scene + step + EXHIBITS.length) % EXHIBITS.length
      start(context, state)
    }
    if (state.age !== undefined) play(context, state, state.age)

    const following = (placeOf(world.physics) + 1) % ENGINES.length
    const chosen = input.pressed('engine')
      ? following
      : (clicked.engine ?? ENGINE_KEYS.findIndex((key) => input.pressed(key)))
    if (chosen >= 0 && ENGINES[chosen] !== world.physics) {
      if (chosen >= FULL_ENGINES.length) clear(context, state)
      world.switchPhysics(ENGINES[chosen])
    }

    if (world.tick % TICKS_BETWEEN_READINGS !== 0) return
    const key = (action: 'previous' | 'next' | 'engine' | 'restart'): string => preferences.label(action)
    const help = [
      `${key('previous')} ${key('next')}: scene`,
      `${key('engine')}: engine    ${key('restart')}: restart`,
      'Drag anything',
      `${preferences.menuLabel()}: pause`,
    ]
    setText(world, 'help', help.join('\n'))
  },
})
