// Pictures described as plain data, so that a test can hand one to a page.

import type { AssetDeclaration } from '../../renderer/sim/api/assets.ts'
import type { Blend, LayerOptions, Look } from '../../renderer/sim/api/look.ts'
import type { Assets } from '../../renderer/sim/assets/assets.ts'
import type { Pair } from '../../renderer/sim/errors/check.ts'
import { Appearances } from '../../renderer/sim/picture/appearances.ts'
import { emptyPicture, emptyView } from '../../renderer/sim/picture/empty-picture.ts'
import { checkLayers } from '../../renderer/sim/picture/layers.ts'
import {
  type Appearance,
  BLENDS,
  type ParticlesContent,
  type Picture,
  POSE,
  SIZE_AND_SCALE,
  type TilesContent,
  type View,
} from '../../renderer/sim/picture/picture.ts'
import type { Shape } from '../../renderer/sim/shapes/shape.ts'

interface Placing {
  x?: number
  y?: number
  angle?: number
  width?: number
  height?: number
  scaleX?: number
  scaleY?: number
  opacity?: number
}

export interface Thing extends Placing {
  /** What differed in the tick before. */
  from?: Placing
  shape?: Shape
  look?: Look
  content?: TilesContent | ParticlesContent
  frame?: number
  depth?: number
  blend?: Blend
  /** An index into the scene's things. */
  parent?: number
  /** The emitter's clock goes from 1 to 2 in the tick. */
  particles?: { from: Pair; to: Pair; born: number; life: number; angle?: number; spin?: number }[]
}

/** Two ticks. */
export interface Moment {
  things: Thing[]
  /** x, y, zoom and perhaps an angle. */
  camera?: number[]
  previousCamera?: number[]
  /** The main camera's viewport, and further cameras, which stand still. */
  viewport?: View['viewport']
  others?: (Partial<Omit<View, 'camera'>> & { camera: number[] })[]
  followed?: number
  seconds?: number
  /** The frames to draw. The last tick alone unless given. */
  alphas?: number[]
}

export interface Stage {
  size: Pair
  /** Device pixels for one of the game's. */
  density?: number
  background?: string
  pixelArt?: boolean
  mipmaps?: boolean
  layers?: Record<string, LayerOptions>
  assets?: Record<string, AssetDeclaration>
  /** By path, in base 64. */
  files?: Record<string, string>
}

const MAX_THINGS = 1 << 15

/** Returns a function that rewrites one picture, as a simulation does from tick to tick. */
export function pictureWriter(stage: Stage, assets: Assets): (moment: Moment) => Picture {
  const picture = emptyPicture(MAX_THINGS)
  const looks = new Appearances(checkLayers('stage', stage.layers ?? {}), assets)
  return ({
    things,
    camera = [stage.size[0] / 2, stage.size[1] / 2, 1],
    previousCamera,
    followed,
    seconds,
    viewport,
    others = [],
  }) => {
    picture.viewport = viewport
    picture.otherViews = others.map((other) => {
      const numbers = Float64Array.from([...other.camera, 0].slice(0, 4))
      return { ...emptyView(), ...other, camera: numbers, previousCamera: numbers }
    })
    picture.revision++
    picture.sizeAndScaleRevision++
    picture.framesRevision++
    picture.structureVersion++
    picture.count = things.length
    picture.seconds = seconds ?? 0
    picture.followed = followed ?? -1
    picture.camera.fill(0).set(camera)
    picture.previousCamera.fill(0).set(previousCamera ?? camera)
    picture.particles = []
    for (const [slot, thing] of things.entries()) {
      const { look, shape, content, frame = 0, particles } = thing
      const appearance = (look ?? content) && looks.resolve('thing', look ?? {}, shape, content).appearance
      const size = sizeOf(appearance, assets, frame)
      place(picture.poses, picture.sizeAndScale, slot, size, thing)
      place(picture.previousPoses, picture.previousSizeAndScale, slot, size, { ...thing, ...thing.from })
      picture.appearances[slot] = appearance
      picture.ids[slot] = slot + 1
      picture.frames[slot] = frame
      picture.depths[slot] = thing.depth ?? 0
      picture.parents[slot] = thing.parent ?? -1
      picture.blends[slot] = BLENDS.indexOf(thing.blend ?? 'all')
      if (!particles) continue
      picture.particles.push({
        slot,
        count: particles.length,
        positions: new Float64Array(particles.flatMap(({ to }) => to)),
        previousPositions: new Float64Array(particles.flatMap(({ from }) => from)),
        births: new Float64Array(particles.flatMap(({ born, life, angle = 0, spin = 0 }) => [born, life, angle, spin])),
        seconds: 2,
        previousSeconds: 1,
      })
    }
    return picture
  }
}

function sizeOf(appearance: Appearance | undefined, assets: Assets, frameNumber: number): Pair {
  const content = appearance?.content
  if (content?.kind === 'shape') return content.size
  const frame = content?.kind === 'image' ? assets.sheets.get(content.sheet)?.frames[frameNumber] : undefined
  return [frame?.fullWidth ?? 0, frame?.fullHeight ?? 0]
}

function place(poses: Float64Array, sizeAndScale: Float64Array, slot: number, size: Pair, placing: Placing): void {
  const { x = 0, y = 0, angle = 0, width = size[0], height = size[1], scaleX = 1, scaleY = 1, opacity = 1 } = placing
  poses.set([x, y, angle], slot * POSE)
  sizeAndScale.set([width, height, scaleX, scaleY, opacity], slot * SIZE_AND_SCALE)
}
