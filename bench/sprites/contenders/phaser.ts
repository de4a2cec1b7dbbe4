import * as Phaser from 'phaser'
import { HEIGHT, type Scene, SPRITE_PIXELS, type Start, WIDTH } from '../scene.ts'

type Populate = (add: Phaser.GameObjects.GameObjectFactory, scene: Scene) => { x: number; y: number }[]

const starting =
  (populate: Populate, smoothStep: boolean): Start =>
  (scene) =>
    new Promise((resolve) => {
      let all: ReturnType<Populate> = []
      class Stage extends Phaser.Scene {
        preload(): void {
          this.load.image('sprite', 'sprite.png')
        }
        create(): void {
          all = populate(this.add, scene)
          resolve({ shownTicks: () => scene.shownTicks, firstX: () => all[0].x })
        }
        override update(_time: number, elapsedMs: number): void {
          scene.frame(all, elapsedMs)
        }
      }
      new Phaser.Game({
        type: Phaser.WEBGL,
        width: WIDTH,
        height: HEIGHT,
        banner: false,
        audio: { noAudio: true },
        render: { antialiasGL: false },
        // Phaser distrusts the timestamps of its first frames unless told not to.
        fps: { smoothStep, panicMax: 0 },
        scene: Stage,
      })
    })

/** An `Image` is the lighter of Phaser's two ordinary sprites. */
const addImages: Populate = (add, scene) => scene.spawn((x, y) => add.image(x, y, 'sprite'))

export const images: Start = starting(addImages, true)

/** Phaser averages its last ten frame times. That helps on some displays and harms on others. */
export const unsmoothed: Start = starting(addImages, false)

export const blitter: Start = starting((add, scene) => {
  const bobs = add.blitter(-SPRITE_PIXELS / 2, -SPRITE_PIXELS / 2, 'sprite')
  return scene.spawn((x, y) => bobs.create(x, y))
}, true)
