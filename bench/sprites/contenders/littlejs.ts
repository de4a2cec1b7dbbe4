import * as little from 'littlejsengine'
import { HEIGHT, SPRITE_PIXELS, type Start, WIDTH } from '../scene.ts'

/** Its loop draws only when it ticks. To blend, the game steps it by hand in each frame, on the display's timestamps. */
export const objects: Start = async (scene) => {
  const { vec2 } = little
  const { blended } = scene.options
  little.setCanvasFixedSize(vec2(WIDTH, HEIGHT))
  little.setCameraPos(vec2(WIDTH / 2, HEIGHT / 2))
  little.setCameraScale(1)
  little.setTilesPixelated(false)
  little.setEnablePhysicsSolver(false)
  little.setEngineManualStep(blended)

  let places: little.Vector2[] = []
  let elapsedMs = 0
  const spawn = (): void => {
    const tile = little.tile(0, SPRITE_PIXELS)
    // Its y is up, so its picture is the scene upside down, and each sprite is turned over to match.
    places = scene.spawn((x, y) => new little.EngineObject(vec2(x, y), vec2(SPRITE_PIXELS, -SPRITE_PIXELS), tile).pos)
  }
  await little.engineInit(spawn, () => scene.frame(places, elapsedMs), undefined, undefined, undefined, ['sprite.png'])

  let lastMs = performance.now()
  const frame = (stampMs: number): void => {
    elapsedMs = stampMs - lastMs
    lastMs = stampMs
    little.engineStep()
    requestAnimationFrame(frame)
  }
  if (blended) requestAnimationFrame(frame)
  return { shownTicks: () => scene.shownTicks, firstX: () => places[0].x, upsideDown: true }
}
