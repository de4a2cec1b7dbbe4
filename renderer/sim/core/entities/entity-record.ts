import type { BodyOptions } from '../../api/entity.ts'
import type { Look } from '../../api/look.ts'
import type { Assets } from '../../assets/assets.ts'
import { frameNumber } from '../../assets/atlas.ts'
import { oneOf, type Pair, record, text } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { Appearances } from '../../picture/appearances.ts'
import type { Appearance, ParticlesContent, TilesContent } from '../../picture/picture.ts'
import { boundsOf } from '../../shapes/bounds.ts'
import { checkShape } from '../../shapes/check-shape.ts'
import type { Shape } from '../../shapes/shape.ts'
import { type Body, checkBody } from '../../systems/physics/body.ts'
import type { CollisionLayers } from '../../systems/physics/collision-layers.ts'

/** All of an entity that is not a number in the table, as plain data from which it can be built on any engine. */
export interface EntityDescription {
  readonly name: string | undefined
  readonly tag: string | undefined
  readonly shape: Shape | undefined
  /** Without `frame` and `animation`. */
  readonly look: Look | undefined
  /** Drawn in place of the look's own content. */
  readonly content: TilesContent | ParticlesContent | undefined
  readonly body: BodyOptions | undefined
  readonly walks: boolean
  readonly inScene: boolean
}

/** A description, checked, with what follows from it. Never changed in place, so snapshots share it. */
export interface EntityRecord extends Omit<EntityDescription, 'body'> {
  readonly body: Body | undefined
  readonly appearance: Appearance | undefined
}

export interface RecordTools {
  readonly appearances: Appearances
  readonly layers: CollisionLayers
  readonly assets: Assets
}

const NO_SIZE: Pair = [0, 0]

export function checkRecord(call: string, given: EntityDescription, tools: RecordTools): EntityRecord {
  const { name, tag, content, walks, inScene } = given
  const shape = given.shape === undefined ? undefined : checkShape(call, 'shape', given.shape)
  const { look, appearance } = checkLook(call, given.look, shape, content, tools)
  return {
    name: name === undefined ? name : text(call, 'name', name),
    tag: tag === undefined ? tag : text(call, 'tag', tag),
    shape,
    look,
    content,
    walks,
    inScene,
    appearance,
    body: given.body === undefined ? undefined : checkBody(call, given.body, shape, walks, tools.layers),
  }
}

export function checkLook(
  call: string,
  given: Look | undefined,
  shape: Shape | undefined,
  content: EntityDescription['content'],
  tools: RecordTools,
): Pick<EntityRecord, 'look' | 'appearance'> {
  if (given === undefined && !content) return { look: undefined, appearance: undefined }
  let look: Look = given === undefined ? {} : record(call, 'look', given)
  if (content?.kind === 'particles' && (look.image ?? look.text ?? look.fill ?? look.stroke) !== undefined) {
    throw new EvenstepError(`${call}: an emitter draws only its particles. Spawn it as a child of what is drawn.`)
  }
  if (look.frame !== undefined || look.animation !== undefined) {
    const { frame, animation, ...lasting } = look
    const sheet = tools.assets.sheets.get(look.image ?? '')
    if (look.image === undefined) throw new EvenstepError(`${call}: a frame or an animation needs look.image.`)
    if (sheet && frame !== undefined) frameNumber(call, sheet, frame)
    if (sheet && animation !== undefined) oneOf(call, 'animation', animation, [...sheet.animations.keys()])
    look = lasting
  }
  return tools.appearances.resolve(call, look, shape, content)
}

export function describe({ name, tag, shape, look, content, body, walks, inScene }: EntityRecord): EntityDescription {
  return { name, tag, shape, look, content, body: body?.options, walks, inScene }
}

/** The width and height at which an entity is drawn until the game changes them. */
export function naturalSize({ look, shape, appearance }: EntityRecord, frame: number, assets: Assets): Pair {
  const content = appearance?.content
  if (content?.kind === 'shape') return content.size
  const shown = content?.kind === 'image' ? assets.sheets.get(content.sheet)?.frames[frame] : undefined
  if (shown) return look?.size ?? [shown.fullWidth, shown.fullHeight]
  if (!shape) return NO_SIZE
  const { left, top, right, bottom } = boundsOf(shape)
  return [right - left, bottom - top]
}
