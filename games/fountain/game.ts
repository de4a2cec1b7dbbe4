/**
 * A thousand balls under gravity. On kinematics, each lies on its exact parabola.
 * Controls: hold the mouse button to aim the jet.
 */
import { type Context, defineGame, type Entity, math } from 'evenstep'

const [WIDTH, HEIGHT] = [800, 600]
const BALLS = 1000
/** So many of them are named, and have their way drawn. */
const MARKED = 5
const GRAVITY = 50
const RADIUS = 4
/** In pixels a second. */
const [SLOWEST, FASTEST] = [100, 200]
/** In radians: the middle of the fan, and its width when it is left alone and when it is aimed. */
const HEADING = -1.1
const [WIDE, NARROW] = [0.8, 0.15]

function launch({ input: { pointer }, random }: Context, ball: Entity): void {
  const heading = pointer.down ? math.atan2(pointer.y - HEIGHT, pointer.x) : HEADING
  const angle = heading + (random() - 0.5) * (pointer.down ? NARROW : WIDE)
  // A teleport is not blended, so the ball is never drawn on its way back.
  ball.teleport(0, HEIGHT)
  ball.vx = ball.data.speed * math.cos(angle)
  ball.vy = ball.data.speed * math.sin(angle)
  ball.data.startVx = ball.vx
  ball.data.startVy = ball.vy
}

export default defineGame({
  title: 'Fountain',
  size: [WIDTH, HEIGHT],
  physics: 'kinematics',
  gravity: [0, GRAVITY],
  background: '#0b1026',

  setup(context) {
    const { world, random } = context
    const marked: Entity[] = []
    for (let index = 0; index < BALLS; index++) {
      const vigour = index < MARKED ? 1 - index / 16 : random()
      const ball = world.spawn({
        // `evenstep sim` reports the entities that have a name.
        name: index < MARKED ? `ball${index}` : undefined,
        tag: 'ball',
        shape: { circle: RADIUS },
        body: { type: 'dynamic', collidesWith: [] },
        // From violet for the slowest to green for the fastest.
        look: { fill: `hsl(${300 - 10 * Math.round(15 * vigour)}, 95%, 62%)`, blendMode: 'screen' },
        data: { speed: SLOWEST + vigour * (FASTEST - SLOWEST) },
      })
      launch(context, ball)
      if (ball.name) marked.push(ball)
    }
    world.spawn({ x: 0, y: HEIGHT, shape: { circle: 30 }, look: { fill: '#1b2450', stroke: '#8fa8ff', lineWidth: 3 } })
    return { marked, pause: 'Esc' }
  },

  tick(context, state) {
    state.pause = context.preferences.menuLabel()
    for (const ball of context.world.all('ball')) {
      if (ball.y > HEIGHT + RADIUS || ball.x > WIDTH + RADIUS || ball.x < -RADIUS) launch(context, ball)
    }
  },

  // The curves come from the textbook, not from the engine. A quadratic Bézier curve is a parabola.
  draw({ canvas, pose }, { marked, pause }) {
    for (const ball of marked) {
      const { startVx, startVy } = ball.data
      const seconds = (-2 * startVy) / GRAVITY
      canvas.strokeStyle = '#ffffff38'
      canvas.beginPath()
      canvas.moveTo(0, HEIGHT)
      canvas.quadraticCurveTo((startVx * seconds) / 2, HEIGHT + (startVy * seconds) / 2, startVx * seconds, HEIGHT)
      canvas.stroke()
      const { x, y } = pose(ball)
      canvas.strokeStyle = '#fff'
      canvas.beginPath()
      canvas.arc(x, y, 2 * RADIUS, 0, 2 * Math.PI)
      canvas.stroke()
    }
    canvas.fillStyle = '#8a93b8'
    canvas.textAlign = 'center'
    canvas.font = 'italic 34px serif'
    canvas.fillText('s = u t + ½ g t²', WIDTH / 2, 80)
    canvas.font = '16px sans-serif'
    canvas.fillText('Each ringed ball stays on the curve that the formula gives.', WIDTH / 2, 114)
    canvas.fillText(`Hold the mouse button: aim the jet     ${pause}: pause`, WIDTH / 2, 138)
  },
})
