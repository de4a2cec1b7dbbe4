import { Application, Assets, Particle, ParticleContainer, Sprite, type Texture } from 'pixi.js'
import { HEIGHT, type Scene, type Start, WIDTH } from '../scene.ts'

type Populate = (app: Application, texture: Texture, scene: Scene) => { x: number; y: number }[]

const starting =
  (populate: Populate): Start =>
  async (scene) => {
    const app = new Application()
    await app.init({ width: WIDTH, height: HEIGHT, preference: 'webgl', antialias: false })
    document.body.append(app.canvas)
    app.stage.eventMode = 'none'
    const all = populate(app, await Assets.load('sprite.png'), scene)
    app.ticker.add(({ deltaMS }) => scene.frame(all, deltaMS))
    return { shownTicks: () => scene.shownTicks, firstX: () => all[0].x }
  }

export const sprites: Start = starting((app, texture, scene) =>
  scene.spawn((x, y) => app.stage.addChild(new Sprite({ texture, x, y, anchor: 0.5 }))),
)

export const particles: Start = starting((app, texture, scene) => {
  const container = app.stage.addChild(new ParticleContainer({ texture, dynamicProperties: { position: true } }))
  return scene.spawn((x, y) => container.addParticle(new Particle({ texture, x, y, anchorX: 0.5, anchorY: 0.5 })))
})
