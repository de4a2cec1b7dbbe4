// Runs in the browser: a game that changes all it can at random, drawn by painters that keep up with it and by new ones.
import { defineGame, type Entity } from 'evenstep'
import { loadArt } from '../../renderer/draw/art/art.ts'
import { createPainter } from '../../renderer/draw/create-painter.ts'
import { PictureReceiver, PictureSender } from '../../renderer/play/worker/picture-changes.ts'
import { startRecording } from '../../renderer/sim/headless/start-recording.ts'
import { type Pixels, pixelsOf } from './painter-page.ts'

const game = defineGame({
  size: [120, 120],
  layers: { main: { sort: 'y' }, top: { depth: 1 } },
  rewind: { seconds: 1 },
  setup: () => ({ rewound: 0 }),
  tick({ world, random, time }, state) {
    const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)]
    const place = () => ({ x: 120 * random(), y: 120 * random() })
    const look = () => ({ fill: `hsl(${360 * random()} 80% 50%)`, layer: pick(['main', 'main', 'top']) })
    const shapes = [
      { box: [14, 9] },
      {
        compound: [
          { circle: 4, x: -5 },
          { circle: 4, x: 5 },
        ],
      },
    ] as const
    const changes: ((entity: Entity) => unknown)[] = [
      (entity) => entity.remove(),
      (entity) => entity.remove(),
      (entity) => entity.teleport(place().x, place().y),
      (entity) => Object.assign(entity, { x: entity.x + 9, y: entity.y - 7, angle: entity.angle + 1 }),
      (entity) => Object.assign(entity, { depth: pick([-1, 0, 1]) }),
      (entity) => Object.assign(entity, { scaleX: pick([-2, 0.5, 1]), opacity: 0.5 + random() / 2 }),
      (entity) => Object.assign(entity, { blend: pick(['all', 'none']) }),
      (entity) => entity.tween({ scaleY: 2 * random() }, { seconds: 0.1 }),
      (entity) => entity.setLook({ ...look(), text: pick([undefined, undefined, 'Hi']) }),
      (parent) => parent.parent ?? world.spawn({ parent, x: 8, shape: pick(shapes), look: look() }),
    ]
    do world.spawn({ ...place(), shape: pick(shapes), look: look(), body: { vx: 300, sensor: true }, lifetime: 0.3 })
    while (world.all().length < 30 + world.tick / 4)
    for (let change = 0; change < 25; change++) pick(changes)(pick(world.all()) ?? world.spawn({}))
    if (world.tick === 50 + 100 * state.rewound) {
      state.rewound++
      time.rewind(3, { keep: ['rewound'] })
    }
  },
})

/** At each of those ticks: what a painter shows that has followed the game through a worker's link, and what a new picture shows. */
export async function follow(choice: 'canvas' | 'webgl', checks: number[]): Promise<Pixels[][]> {
  const recording = await startRecording(game, {})
  const { picture, core } = recording.simulation
  const options = { ...core.settings, art: await loadArt(core.assets) }
  const [following, fresh] = [0, 1].map(() => createPainter(choice, options))
  const [sender, receiver] = [new PictureSender(), new PictureReceiver()]
  const shots: Pixels[][] = []
  for (let tick = 1; tick <= Math.max(...checks); tick++) {
    recording.step()
    receiver.apply(structuredClone(sender.changes(picture, [])))
    // Some frames cover two ticks.
    if (tick % 7 !== 0) following.paint(receiver.picture, { alpha: 0.4 })
    if (!checks.includes(tick)) continue
    const followed = pixelsOf(following.canvas)
    fresh.paint({ ...picture }, { alpha: 0.4 })
    shots.push([followed, pixelsOf(fresh.canvas)])
  }
  return shots
}
