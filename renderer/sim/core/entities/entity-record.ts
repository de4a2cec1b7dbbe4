import type { Look } from '../../api/look.ts'
import type { Assets } from '../../assets/assets.ts'
import { frameNumber } from '../../assets/atlas.ts'
import { oneOf, type Pair, record, text } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { Appearances } from '../../picture/appearances.ts'
import type { Appearance, ParticlesContent, TilesContent } from '../../picture/picture.ts'
import { boundsOf } from '../../shapes/bounds.ts'
import type { Shape } from '../../shapes/shape.ts'
import type { SlottedEntity } from './entity-table.ts'

/** What the core knows of an entity besides its numbers in the table. Never changed in place, so snapshots share it. */
export interface EntityRecord {
  readonly name: string | undefined
  readonly tag: string | undefined
  readonly shape: Shape | undefined
  /** Without `frame` and `animation`. */
  readonly look: Look | undefined
  /** Drawn in place of the look's own content. */
  readonly content: TilesContent | ParticlesContent | undefined
  readonly inScene: boolean
  readonly appearance: Appearance | undefined
}

/** An entity in a saved game. Its name, tag and data are in its handle's marker. */
export interface StoredEntity {
  readonly handle: SlottedEntity
  readonly shape: Shape | undefined
  look: Look | undefined
  content: EntityRecord['content']
  readonly inScene: boolean
  /** The size of its picture when it was saved. */
  readonly size: Pair
}

interface LookSources {
  readonly appearances: Appearances
  readonly assets: Assets
}

const NO_SIZE: Pair = [0, 0]

/** The shape has been checked. */
export function checkRecord(call: string, given: Omit<EntityRecord, 'appearance'>, sources: LookSources): EntityRecord {
  const { name, tag, shape, content, inScene } = given
  if (name !== undefined) text(call, 'name', name)
  if (tag !== undefined) text(call, 'tag', tag)
  const isDrawn = given.look !== undefined || content !== undefined
  const resolved = isDrawn
    ? sources.appearances.resolve(call, lastingLook(call, given, sources.assets), shape, content)
    : undefined
  return { name, tag, shape, look: resolved?.look, content, inScene, appearance: resolved?.appearance }
}

/** Checks the look's frame and animation, and leaves them out. */
function lastingLook(call: string, given: Pick<EntityRecord, 'look' | 'content'>, assets: Assets): Look {
  const look: Look = given.look === undefined ? {} : record(call, 'look', given.look)
  if (look.frame === undefined && look.animation === undefined) return look
  const { frame, animation, ...lasting } = look
  const sheet = assets.sheets.get(look.image ?? '')
  if (look.image === undefined) throw new EvenstepError(`${call}: a frame or an animation needs look.image.`)
  if (sheet && frame !== undefined) frameNumber(call, sheet, frame)
  if (sheet && animation !== undefined) oneOf(call, 'animation', animation, [...sheet.animations.keys()])
  return lasting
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
