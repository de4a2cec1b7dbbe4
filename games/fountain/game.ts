/**
 * A thousand balls under gravity. On kinematics, each lies on its exact parabola.
 * Controls: hold the mouse button to aim the jet.
 */
import { type Context, defineGame, type Entity, math } from 'evenstep'

const [WIDTH, HEIGHT] = [800, 600]
const BALLS = 1000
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
}

export default defineGame({
  title: 'Fountain',
  size: [WIDTH, HEIGHT],
  physics: 'kinematics',
  gravity: [0, 50],
  background: '#0b1026',

  setup(context) {
    const { world, random } = context
    for (let index = 0; index < BALLS; index++) {
      const vigour = random()
      const ball = world.spawn({
        // `evenstep sim` reports the entities that have a name.
        name: index < 5 ? `ball${index}` : undefined,
        tag: 'ball',
        shape: { circle: RADIUS },
        body: { type: 'dynamic', collidesWith: [] },
        // From violet for the slowest to green for the fastest.
        look: { fill: `hsl(${300 - 10 * Math.round(15 * vigour)}, 95%, 62%)`, blendMode: 'screen' },
        data: { speed: SLOWEST + vigour * (FASTEST - SLOWEST) },
      })
      launch(context, ball)
    }
    world.spawn({ x: 0, y: HEIGHT, shape: { circle: 30 }, look: { fill: '#1b2450', stroke: '#8fa8ff', lineWidth: 3 } })
  },

  tick(context) {
    for (const ball of context.world.all('ball')) {
      if (ball.y > HEIGHT + RADIUS || ball.x > WIDTH + RADIUS || ball.x < -RADIUS) launch(context, ball)
    }
  },
})
