// What `evenstep play MAP` and `evenstep shot MAP` run: a game that shows one map.
import { exp } from '../../../../math/portable-math.ts'
import type { Context } from '../../api/context.ts'
import type { Game } from '../../api/game.ts'
import type { PlacedMap } from '../../api/tiles.ts'
import type { World } from '../../api/world.ts'
import { AssetFiles } from '../../assets/asset-files.ts'
import type { ReadFile } from '../../assets/assets.ts'
import { resolvePath } from '../../assets/paths.ts'
import type { Pair } from '../../errors/check.ts'
import { EvenstepError, isEvenstepError } from '../../errors/evenstep-error.ts'
import { selectLevels } from './model/levels.ts'
import type { Box, MapData } from './model/map-data.ts'
import { pixelsOf } from './model/transform.ts'
import { openMap } from './open-map.ts'

const LONGEST_SHOT_SIDE_PX = 16384
/** Tiled keeps an infinite map in squares of this many cells, and its pictures cover whole ones. */
const TILED_CHUNK_CELLS = 16
const WINDOW: Pair = [1280, 720]
const PAN_PX_A_SECOND = 700
/** A held key zooms by e to this power each second, and a notch of the wheel by e to that one. */
const [KEY_ZOOM, WHEEL_ZOOM] = [1.5, 0.15]
const [LEAST_ZOOM, MAX_ZOOM] = [1 / 16, 16]
/** Tiled's own for an object that has no picture. */
const OUTLINE = { fill: '#a0a0a432', stroke: '#a0a0a4', lineWidth: 2 }

/** 'shot' shows all of it at its own size, as tmxrasterizer does. 'play' pans and zooms. */
export async function mapViewer(path: string, read: ReadFile, mode: 'play' | 'shot'): Promise<Game> {
  const whole = await openMap('map', 'map', { map: resolvePath('map', '', path) }, new AssetFiles(read))
  const map = selectLevels('map', whole, undefined)
  const [left, top, right, bottom] = map.box ?? wholeExtent(map)
  const size: Pair = [Math.max(1, right - left), Math.max(1, bottom - top)]
  const shared = { title: path.split(/[/\\]/).at(-1), assets: { map: { map: path } } }
  if (mode === 'play') return { ...shared, ...browser(size, [(left + right) / 2, (top + bottom) / 2], map) }
  if (Math.max(...size) > LONGEST_SHOT_SIDE_PX)
    throw new EvenstepError(
      `${map.place} is ${size.join(' × ')} pixels, and a shot may be ${LONGEST_SHOT_SIDE_PX} a side. Use play to see it.`,
    )
  return {
    ...shared,
    size,
    background: '#0000',
    setup: ({ world }) =>
      outlineObjects(world, world.spawnMap('map', { x: -left, y: -top, colliders: false, parallax: false }), map),
  }
}

/** The cells, with a margin on each side for the layer that is offset furthest that way. */
function wholeExtent({ grid, cells, infinite, layers }: MapData): Box {
  const step = infinite ? TILED_CHUNK_CELLS : 1
  const [down, up] = [
    (cell: number): number => Math.floor(cell / step) * step,
    (cell: number): number => Math.ceil(cell / step) * step,
  ]
  const box = pixelsOf(grid, [down(cells[0]), down(cells[1]), up(cells[2]), up(cells[3])])
  const margins = [0, 0, 0, 0]
  for (const layer of layers)
    for (const axis of [0, 1]) {
      const offset = layer.offset[axis]
      margins[axis] = Math.min(margins[axis], offset)
      margins[axis + 2] = Math.max(margins[axis + 2], offset)
    }
  const [left, top, right, bottom] = box.map((edge, side) => edge + margins[side])
  return [Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)]
}

/** Shows the objects that a game would not, each with Tiled's shadow. */
function outlineObjects(world: World, placed: PlacedMap, map: MapData): void {
  let index = 0
  for (const [at, layer] of map.layers.entries())
    for (const { visible, opacity } of layer.kind === 'objects' ? layer.objects : []) {
      const { x, y, angle, entity, shape = { circle: 3 } } = placed.objects[index++]
      if (entity || !visible || !layer.visible) continue
      const common = { angle, shape, depth: placed.layers[at].depth, opacity: opacity * layer.opacity }
      try {
        world.spawn({ ...common, x: x + 1, y: y + 1, look: { stroke: '#000', lineWidth: OUTLINE.lineWidth } })
        world.spawn({ ...common, x, y, look: OUTLINE })
      } catch (error) {
        // Tiled lets a polygon cross itself. Such a one can be outlined, though not filled.
        if (!isEvenstepError(error) || !('polygon' in shape)) throw error
        world.spawn({ ...common, x, y, shape: { chain: shape.polygon, loop: true }, look: OUTLINE })
      }
    }
}

function browser(size: Pair, centre: Pair, map: MapData): Game {
  const showAll = ({ camera }: Context): void => {
    camera.zoom = Math.max(LEAST_ZOOM, Math.min(1, WINDOW[0] / size[0], WINDOW[1] / size[1]))
    camera.teleport(...centre)
  }
  const game: Game<{ pointer: Pair }> = {
    size: WINDOW,
    background: map.background ?? '#24262e',
    actions: { zoomIn: ['WheelUp'], zoomOut: ['WheelDown'], showAll: ['Space', 'PadA'] },
    axes: {
      across: { negative: ['ArrowLeft', 'KeyA', 'LeftStickLeft'], positive: ['ArrowRight', 'KeyD', 'LeftStickRight'] },
      down: { negative: ['ArrowUp', 'KeyW', 'LeftStickUp'], positive: ['ArrowDown', 'KeyS', 'LeftStickDown'] },
      zoom: { negative: ['Minus', 'KeyQ', 'PadLT'], positive: ['Equal', 'KeyE', 'PadRT'] },
    },
    setup(context) {
      outlineObjects(context.world, context.world.spawnMap('map', { colliders: false }), map)
      showAll(context)
      return { pointer: [0, 0] }
    },
    tick(context, state) {
      const { input, camera, dt } = context
      const { down, pressed, screenX, screenY } = input.pointer
      const dragged = down && !pressed ? [screenX - state.pointer[0], screenY - state.pointer[1]] : [0, 0]
      state.pointer = [screenX, screenY]
      camera.x += (input.axis('across') * PAN_PX_A_SECOND * dt - dragged[0]) / camera.zoom
      camera.y += (input.axis('down') * PAN_PX_A_SECOND * dt - dragged[1]) / camera.zoom
      const notches = Number(input.pressed('zoomIn')) - Number(input.pressed('zoomOut'))
      const zoom = camera.zoom * exp(input.axis('zoom') * KEY_ZOOM * dt + notches * WHEEL_ZOOM)
      camera.zoom = Math.min(MAX_ZOOM, Math.max(LEAST_ZOOM, zoom))
      if (input.pressed('showAll')) showAll(context)
    },
  }
  return game as Game
}
