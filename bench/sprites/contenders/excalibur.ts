import { Actor, CollisionType, Color, Engine, ImageSource } from 'excalibur'
import { HEIGHT, type Start, TICK_MS, WIDTH } from '../scene.ts'

/** Excalibur has fixed ticks and blending of its own. */
export const actors: Start = async (scene) => {
  const { blended } = scene.options
  const engine = new Engine({
    width: WIDTH,
    height: HEIGHT,
    backgroundColor: Color.Black,
    fixedUpdateFps: blended ? 60 : undefined,
    antialiasing: { pixelArtSampler: false, multiSampleAntialiasing: false },
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    configurePerformanceCanvas2DFallback: { allow: false },
  })
  const image = new ImageSource('sprite.png')
  await image.load()
  const sprite = image.toSprite()
  await engine.start()
  const all = scene.spawn((x, y) => {
    const actor = new Actor({ x, y, collisionType: CollisionType.PreventCollision })
    actor.graphics.use(sprite)
    engine.add(actor)
    return actor
  })
  const places = all.map(({ pos }) => pos)
  engine.on('postupdate', () => scene.move(places))
  let firstX = 0
  all[0].graphics.onPreDraw = (context) => {
    firstX = context.getTransform().getPosition().x
  }
  return { shownTicks: () => scene.ticks - (blended ? 1 - engine.currentFrameLag / TICK_MS : 0), firstX: () => firstX }
}
