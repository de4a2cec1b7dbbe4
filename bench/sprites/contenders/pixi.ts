import {
  Application,
  Assets,
  Container,
  Particle,
  ParticleContainer,
  Rectangle,
  RenderTexture,
  Sprite,
  Texture,
} from 'pixi.js'
import { AMBIENT, FRAMES, HEIGHT, type Placed, type Scene, SPRITE_PIXELS, type Start, WIDTH } from '../scene.ts'

/** Returns the sprites, and what animates and sorts them. */
type Populate = (app: Application, frames: Texture[], scene: Scene) => { all: Placed[]; arrange(): void }

const starting =
  (populate: Populate): Start =>
  async (scene) => {
    const { sorted, lights = 0 } = scene.options
    const app = new Application()
    await app.init({ width: WIDTH, height: HEIGHT, preference: 'webgl', antialias: false })
    document.body.append(app.canvas)
    app.stage.eventMode = 'none'
    const texture: Texture = await Assets.load(sorted ? 'sheet.png' : 'sprite.png')
    const cut = (at: number): Texture =>
      new Texture({ source: texture.source, frame: new Rectangle(at * SPRITE_PIXELS, 0, SPRITE_PIXELS, SPRITE_PIXELS) })
    const { all, arrange } = populate(app, sorted ? [...Array(FRAMES).keys()].map(cut) : [texture], scene)
    const light = lights > 0 ? await addLights(app, all.slice(0, lights)) : undefined
    app.ticker.add(({ deltaMS }) => {
      scene.frame(all, deltaMS)
      if (sorted) arrange()
      light?.()
    })
    return { shownTicks: () => scene.shownTicks, firstX: () => all[0].x }
  }

/** PixiJS has no lights. This is the usual way: glows are drawn into a texture, which multiplies the picture. */
async function addLights(app: Application, carriers: readonly Placed[]): Promise<() => void> {
  const texture: Texture = await Assets.load('light.png')
  const container = new Container()
  const glows = carriers.map(() => container.addChild(new Sprite({ texture, anchor: 0.5, blendMode: 'screen' })))
  const target = RenderTexture.create({ width: WIDTH, height: HEIGHT })
  app.stage.addChild(new Sprite({ texture: target, blendMode: 'multiply' }))
  return () => {
    for (let at = 0; at < glows.length; at++) glows[at].position.set(carriers[at].x, carriers[at].y)
    app.renderer.render({ container, target, clear: true, clearColor: AMBIENT })
  }
}

export const sprites: Start = starting((app, frames, scene) => {
  const all = scene.spawn((x, y) => app.stage.addChild(new Sprite({ texture: frames[0], x, y, anchor: 0.5 })))
  const show = (index: number, frame: number): void => {
    all[index].texture = frames[frame]
  }
  const arrange = (): void => {
    scene.animate(show)
    for (let at = 0; at < all.length; at++) all[at].zIndex = all[at].y
  }
  return { all, arrange }
})

export const particles: Start = starting((app, frames, scene) => {
  const [texture] = frames
  const dynamicProperties = { position: true, uvs: scene.options.sorted === true }
  const container = app.stage.addChild(new ParticleContainer({ texture, dynamicProperties }))
  const all = scene.spawn((x, y) => container.addParticle(new Particle({ texture, x, y, anchorX: 0.5, anchorY: 0.5 })))
  const show = (index: number, frame: number): void => {
    all[index].texture = frames[frame]
  }
  const arrange = (): void => {
    scene.animate(show)
    // They differ only in what is dynamic, so the container need not be told.
    container.particleChildren.sort((a, b) => a.y - b.y)
  }
  return { all, arrange }
})
