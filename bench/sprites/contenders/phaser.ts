import * as Phaser from 'phaser'
import { AMBIENT, HEIGHT, type Placed, type Scene, SPRITE_PIXELS, type Start, WIDTH } from '../scene.ts'

type Factory = Phaser.GameObjects.GameObjectFactory
/** Returns the sprites, and what animates and sorts them. */
type Populate = (add: Factory, scene: Scene) => { all: Placed[]; arrange(): void }

const starting =
  (populate: Populate, smoothStep: boolean): Start =>
  (scene) =>
    new Promise((resolve) => {
      const { sorted, lights = 0 } = scene.options
      let sprites: ReturnType<Populate>
      let light: (() => void) | undefined
      class Stage extends Phaser.Scene {
        preload(): void {
          if (sorted) this.load.spritesheet('sprite', 'sheet.png', { frameWidth: SPRITE_PIXELS })
          else this.load.image('sprite', 'sprite.png')
          this.load.image('light', 'light.png')
        }
        create(): void {
          sprites = populate(this.add, scene)
          if (lights > 0) light = addLights(this.add, sprites.all.slice(0, lights))
          resolve({ shownTicks: () => scene.shownTicks, firstX: () => sprites.all[0].x })
        }
        override update(_time: number, elapsedMs: number): void {
          scene.frame(sprites.all, elapsedMs)
          if (sorted) sprites.arrange()
          light?.()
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

/** Glows are drawn into a texture, which multiplies the picture. Phaser's own lights add work for every sprite. */
function addLights(add: Factory, carriers: readonly Placed[]): () => void {
  const map = add.renderTexture(0, 0, WIDTH, HEIGHT).setOrigin(0).setBlendMode(Phaser.BlendModes.MULTIPLY)
  const ambient = Number.parseInt(AMBIENT.slice(1), 16)
  const blending = { blendMode: Phaser.BlendModes.SCREEN }
  return () => {
    map.fill(ambient)
    for (const { x, y } of carriers) map.stamp('light', undefined, x, y, blending)
    map.render()
  }
}

/** An `Image` is the lighter of Phaser's two ordinary sprites. */
const addImages: Populate = (add, scene) => {
  const all = scene.spawn((x, y) => add.image(x, y, 'sprite'))
  const show = (index: number, frame: number): void => void all[index].setFrame(frame, false, false)
  const arrange = (): void => {
    scene.animate(show)
    for (let at = 0; at < all.length; at++) all[at].depth = all[at].y
  }
  return { all, arrange }
}

export const images: Start = starting(addImages, true)

/** Phaser averages its last ten frame times. That helps on some displays and harms on others. */
export const unsmoothed: Start = starting(addImages, false)

export const blitter: Start = starting((add, scene) => {
  const bobs = add.blitter(-SPRITE_PIXELS / 2, -SPRITE_PIXELS / 2, 'sprite')
  const all = scene.spawn((x, y) => bobs.create(x, y))
  const frames = bobs.texture.getFramesFromTextureSource(0)
  const show = (index: number, frame: number): void => void all[index].setFrame(frames[frame])
  const arrange = (): void => {
    scene.animate(show)
    bobs.children.list.sort((a, b) => a.y - b.y)
    bobs.dirty = true
  }
  return { all, arrange }
}, true)
