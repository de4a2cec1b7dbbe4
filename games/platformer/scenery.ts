import type { Entity, MapObject, Pair, SpawnOptions } from 'evenstep'
import { spawnEffects } from './effects.ts'
import type { Loot, STAGES } from './journey.ts'
import type { Names, Tick } from './names.ts'
import { HEIGHT, WIDTH } from './screen.ts'

const LIFT_PX_PER_S = 45
const SAW_PX_PER_S = 55
const sensor = { type: 'static', sensor: true } as const
const prop = (animation: string) => ({ image: 'props', animation }) as const

/** What each class of object in the maps becomes. */
const THINGS: Record<string, SpawnOptions<Names['asset']>> = {
  gear: { shape: { circle: 7 }, body: sensor, look: prop('gear') },
  sign: { shape: { box: [44, 32] }, body: sensor, look: prop('sign') },
  // So tall that it cannot be jumped over.
  lantern: { shape: { box: [12, 200] }, body: sensor, look: prop('lantern') },
  spring: { shape: { compound: [{ box: [10, 6], y: 5 }] }, body: sensor, look: prop('spring') },
  goal: { shape: { box: [32, 200] }, body: sensor, look: { image: 'clock' } },
  saw: { shape: { circle: 6 }, body: { type: 'kinematic', sensor: true }, look: prop('saw'), depth: 1 },
  crate: { shape: { box: [16, 16] }, body: { fixedRotation: true }, look: prop('crate'), depth: 1 },
  beetle: { shape: { compound: [{ capsule: [12, 9], y: 3.5 }] }, character: {}, look: prop('beetle'), depth: 1 },
  crumble: {
    shape: { compound: [{ box: [16, 8], y: -4 }] },
    body: { type: 'static', oneWay: true },
    look: prop('crumble'),
  },
  lift: {
    shape: { box: [48, 8] },
    body: { type: 'kinematic', oneWay: true },
    look: { image: 'lift', animation: 'fly', anchor: [0.5, 0.25] },
  },
}

/** All that is still needed of a map once it is spawned. State is copied in every tick for the rewind, so it is kept small. */
export interface Course {
  title: string
  start: Pair
  bottom: number
  gears: number
  jewels: { id: number; x: number; y: number }[]
}

/** Spawns a level's map and brings its objects to life, but for those that are already in the `loot`. */
export function spawnScenery(context: Tick, stage: (typeof STAGES)[number], loot?: Loot): Course {
  const { world, camera, audio } = context
  const map = world.spawnMap(stage.map)
  for (const object of map.objects) {
    const { id, x, y } = object
    const options = THINGS[object.class]
    if (!options) continue
    // The map's own tile is only there to be seen in Tiled.
    object.entity?.remove()
    if (loot?.gears.includes(id) || loot?.beetles.includes(id)) continue
    const thing = world.spawn({ ...options, tag: object.class, x, y, data: { ...object.properties, id, homeX: x } })
    if (object.kind === 'polyline') shuttle(thing, object)
  }
  spawnEffects(context)
  world.spawn({ name: 'weather', depth: 7, emitter: { ...stage.weather, area: [3 * WIDTH, 2 * HEIGHT] } })
  camera.bounds = map.bounds
  audio.music(stage.music, { volume: 0.45 })

  const all = (kind: string): MapObject[] => map.objects.filter((object) => object.class === kind)
  const [start] = all('start')
  const jewels = all('jewel').map(({ id, x, y }) => ({ id, x, y }))
  return {
    title: map.properties.title,
    start: [start.x, start.y],
    bottom: map.bounds[3],
    gears: all('gear').length,
    jewels,
  }
}

/** Sends a lift or a saw to and fro along its line in the map. */
function shuttle(thing: Entity, { points: [from, to] }: MapObject): void {
  const length = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1])
  const seconds = length / (thing.tag === 'lift' ? LIFT_PX_PER_S : SAW_PX_PER_S)
  if (length > 0) thing.tween({ x: to[0], y: to[1] }, { seconds, ease: 'inOut', yoyo: true, loop: true })
}

export function moveWeather({ world, camera }: Tick): void {
  world.find('weather')?.teleport(camera.x, camera.y)
}
