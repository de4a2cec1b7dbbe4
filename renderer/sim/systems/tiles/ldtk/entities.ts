import type { Pair } from '../../../errors/check.ts'
import { show } from '../../../errors/wording.ts'
import type { ObjectData } from '../model/map-data.ts'
import { Fields } from '../read/fields.ts'
import { type FieldContext, idOf, readFields } from './field-values.ts'
import type { Pictures } from './pictures.ts'

/** An entity is a tile object if it has a picture, and otherwise a rectangle. `definitions` are by their uids. */
export async function readEntities(
  layer: Fields,
  definitions: ReadonlyMap<unknown, Fields>,
  pictures: Pictures,
  context: FieldContext,
): Promise<ObjectData[]> {
  const objects: ObjectData[] = []
  for (const saved of layer.children('entityInstances')) {
    const kind = saved.text('__identifier')
    const entity = saved.at(`${layer.place}, entity ${show(kind)}`)
    const definition = definitions.get(entity.values.defUid) ?? entity
    const [width, height] = ['width', 'height'].map((side) => entity.number(side, definition.number(side, 0), 0))
    const [at, pivot] = [entity.pair('px'), entity.pair('__pivot')]
    const picture =
      width * height > 0 ? await pictureOf(entity, definition, pivot, [width, height], pictures) : undefined
    objects.push({
      ...{
        place: entity.place,
        id: idOf(entity.text('iid', `${layer.place} ${objects.length}`)),
        name: '',
        class: kind,
      },
      ...{ x: at[0] - pivot[0] * width, y: at[1] - pivot[1] * height, width, height, degrees: 0 },
      ...{ kind: picture ? 'tile' : 'rectangle', visible: true, opacity: 1, points: [], text: undefined },
      ...(picture ?? { tile: undefined }),
      ...readFields(entity, context),
    })
  }
  return objects
}

async function pictureOf(
  entity: Fields,
  definition: Fields,
  pivot: Pair,
  box: Pair,
  pictures: Pictures,
): Promise<Pick<ObjectData, 'tile' | 'fit'> | undefined> {
  const { place } = entity
  const { tilesetUid, srcRect, ...sides } = entity.child('__tile').values
  const tileset = pictures.tileset(tilesetUid)
  if (!tileset) return undefined
  // Before LDtk 1.0, the rectangle was a list.
  const [x, y, w, h] = Array.isArray(srcRect) ? srcRect : [sides.x, sides.y, sides.w, sides.h]
  const rectangle = new Fields(place, '', { x, y, w, h })
  const [corner, full] = [
    ['x', 'y'].map((key) => rectangle.whole(key, undefined, 0)),
    ['w', 'h'].map((key) => rectangle.whole(key, undefined, 1)),
  ]
  const mode = definition.text('tileRenderMode', 'Stretch')
  const ratios = [box[0] / full[0], box[1] / full[1]]
  const scale = new Map([
    ['FitInside', Math.min(...ratios)],
    ['Cover', Math.max(...ratios)],
    ['FullSizeCropped', 1],
    ['FullSizeUncropped', 1],
  ]).get(mode)
  const axes = [0, 1].map((axis) => {
    const whole = scale === undefined ? box[axis] : full[axis] * scale
    const drawn = mode === 'FullSizeUncropped' ? whole : Math.min(whole, box[axis])
    const kept = Math.max(1, Math.round((full[axis] * drawn) / whole))
    const start = corner[axis] + Math.round(pivot[axis] * (full[axis] - kept))
    // The picture's pivot lies on the box's, and the entity at the box's centre.
    return { drawn, kept, start, anchor: (box[axis] / 2 - pivot[axis] * (box[axis] - drawn)) / drawn }
  })
  const [across, down] = axes
  const image = await pictures.image(tileset.place, tileset.text('relPath'))
  const frame = pictures.cut(place, image, across.start, down.start, across.kept, down.kept)
  const [top, right, bottom, left] = definition.list('nineSliceBorders').map(Number)
  const isSliced = mode === 'NineSlice' && left + right < full[0] && top + bottom < full[1]
  const slice = isSliced ? ([left, top, right, bottom] as const) : undefined
  return {
    tile: { frame, flips: 0 },
    fit: { size: [across.drawn, down.drawn], anchor: [across.anchor, down.anchor], slice },
  }
}
