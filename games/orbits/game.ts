/**
 * Five planets and 800 asteroids, held by one gravity field. Their orbits stay closed.
 * Controls: up and down, or the wheel, change the speed of time.
 */
import { type Context, defineGame, type Entity, math, type SpawnOptions } from 'evenstep'

const [WIDTH, HEIGHT] = [800, 600]
const [SUN_X, SUN_Y] = [WIDTH / 2, HEIGHT / 2]
/** The sun's G·M in px³/s², and the distance in pixels within which its pull levels off. */
const STRENGTH = 120_000
const SOFTENING = 6

const PLANETS = [
  { name: 'mercury', radius: 60, size: 4, colour: '#c9b8a8' },
  { name: 'venus', radius: 90, size: 7, colour: '#f2c879' },
  { name: 'earth', radius: 130, size: 8, colour: '#5ab0ff' },
  { name: 'mars', radius: 170, size: 6, colour: '#ff7a59' },
  { name: 'jupiter', radius: 260, size: 14, colour: '#e8a76b' },
]
const ASTEROIDS = 800
const [BELT_FROM, BELT_TO] = [190, 260]
const ROCK_COLOURS = ['#6f6a78', '#938a8c', '#b9a998']

/** Spawns a body somewhere on a circle about the sun, at the speed that keeps it there. */
function orbit({ world, random }: Context, radius: number, options: SpawnOptions): Entity {
  const softened = math.hypot(radius, SOFTENING)
  const speed = radius * Math.sqrt(STRENGTH / (softened * softened * softened))
  const angle = 2 * Math.PI * random()
  const [cos, sin] = [math.cos(angle), math.sin(angle)]
  const body = { vx: -speed * sin, vy: speed * cos, collidesWith: [] }
  return world.spawn({ ...options, x: SUN_X + radius * cos, y: SUN_Y + radius * sin, body })
}

/** Names the keys as the player has bound them, or the pad's buttons. */
function helpOf({ preferences }: Context): string {
  const pause = preferences.menuLabel()
  return `${preferences.label('faster')}: faster     ${preferences.label('slower')}: slower     ${pause}: pause`
}

export default defineGame({
  title: 'Orbits',
  size: [WIDTH, HEIGHT],
  physics: 'kinematics',
  tickRate: 120,
  background: '#060814',
  actions: { faster: ['ArrowUp', 'WheelUp', 'PadUp'], slower: ['ArrowDown', 'WheelDown', 'PadDown'] },

  setup(context) {
    const { world, random } = context
    for (let star = 0; star < 150; star++) {
      const [x, y] = [WIDTH * random(), HEIGHT * random()]
      world.spawn({ x, y, opacity: 0.1 + 0.5 * random(), shape: { circle: 0.8 }, look: { fill: '#cdf' } })
    }

    const centre = { x: SUN_X, y: SUN_Y }
    world.spawn({
      ...centre,
      emitter: {
        rate: 24,
        life: 2,
        speed: [2, 12],
        figure: 'glow',
        size: [70, 150],
        colour: ['#fc60', '#f936', '#f400'],
      },
      look: { blendMode: 'add' },
    })
    const sun = world.spawn({ ...centre, name: 'sun', shape: { circle: 20 }, look: { fill: '#fff1b8' } })
    world.field({ type: 'point', at: sun, strength: STRENGTH, softening: SOFTENING })

    for (let index = 0; index < ASTEROIDS; index++) {
      const look = { fill: ROCK_COLOURS[index % ROCK_COLOURS.length] }
      const radius = BELT_FROM + (BELT_TO - BELT_FROM) * random()
      orbit(context, radius, { tag: 'asteroid', shape: { circle: index % 7 === 0 ? 1.8 : 1.1 }, look })
    }

    for (const { name, radius, size, colour } of PLANETS) {
      // The circle that it should keep to, and a trail of where it has been.
      world.spawn({ ...centre, shape: { circle: radius }, look: { stroke: `${colour}30` } })
      const planet = orbit(context, radius, { name, depth: 1, shape: { circle: size }, look: { fill: colour } })
      const trail = { rate: 40, life: radius / 30, speed: 0, size: [size, 1], colour: [`${colour}50`, `${colour}00`] }
      world.spawn({ parent: planet, emitter: trail })
    }
    return { speed: 1, help: helpOf(context) }
  },

  tick(context, state) {
    const { input, time } = context
    if (input.pressed('faster')) time.scale = Math.min(8, time.scale * 2)
    if (input.pressed('slower')) time.scale = Math.max(1 / 4, time.scale / 2)
    state.speed = time.scale
    state.help = helpOf(context)
  },

  draw({ canvas }, { speed, help }) {
    canvas.fillStyle = '#8a93b8'
    canvas.fillText(`Time × ${speed}`, 20, HEIGHT - 14)
    canvas.fillText('Each planet keeps to its circle, however long it runs.', 20, 26)
    canvas.textAlign = 'right'
    canvas.fillText(help, WIDTH - 20, HEIGHT - 14)
  },
})
