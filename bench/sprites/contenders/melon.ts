import * as me from 'melonjs'
import { HEIGHT, type Start, WIDTH } from '../scene.ts'

export const sprites: Start = async (scene) => {
  await new Promise<void>((resolve) => me.device.onReady(resolve))
  me.video.init(WIDTH, HEIGHT, {
    renderer: me.video.WEBGL,
    failIfMajorPerformanceCaveat: false,
    physic: 'none',
    antiAlias: true,
    subPixel: true,
    consoleHeader: false,
  })
  // This is what melonJS calls interpolation: one update in each frame, as long as the frame was.
  me.timer.interpolation = true
  await new Promise<void>((resolve) =>
    me.loader.preload([{ name: 'sprite', type: 'image', src: 'sprite.png' }], resolve, false),
  )

  let places: me.ObservableVector3d[] = []
  await new Promise<void>((resolve) => {
    class Stage extends me.Stage {
      override onResetEvent(): void {
        const { world } = me.game
        world.autoSort = false
        world.backgroundColor.parseCSS('#000000')
        places = scene.spawn((x, y) => world.addChild(new me.Sprite(x, y, { image: 'sprite' })).pos)
        world.sort()
        resolve()
      }
      override update(elapsedMs: number): boolean {
        scene.frame(places, elapsedMs)
        super.update(elapsedMs)
        return true
      }
    }
    me.state.set(me.state.PLAY, new Stage())
    me.state.change(me.state.PLAY, true)
  })
  return { shownTicks: () => scene.shownTicks, firstX: () => places[0].x }
}
