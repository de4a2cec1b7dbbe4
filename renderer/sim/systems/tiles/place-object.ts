import type { SpawnOptions } from '../../api/entity.ts'
import type { Look } from '../../api/look.ts'
import type { MapObject, MapProperties } from '../../api/tiles.ts'
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../assets/tile-map.ts'
import type { Pair } from '../../errors/check.ts'
import { type Material, materialOf } from './colliders/material.ts'
import { standsAlone } from './colliders/solids.ts'
import { type Figure, shapeOf, transformed } from './model/figures.ts'
import { fitTile } from './model/fit-tile.ts'
import type { LayerData, MapData, ObjectData, TileData } from './model/map-data.ts'
import { checkOutline, layoutOf, pictureFigure, tileFigures } from './model/object-layout.ts'
import { apply, inTurn, moveBy, projection, radians, scaleBy, turnBy, withoutMove } from './model/transform.ts'
import { layOutText } from './text-layout.ts'

/** An object's entity, relative to the object's centre and angle. */
interface Showing {
  readonly at: Pair
  readonly degrees: number
  readonly look: Look | undefined
  /** About the entity: all of its outline, and the part that is solid. */
  readonly figures: readonly Figure[]
  readonly solid: readonly Figure[]
  readonly material: Material | undefined
}

/** An object as a game sees it when its layer's origin lies at `origin`, and the entity to spawn for it, if any. */
export function placeObject(
  map: MapData,
  layer: LayerData,
  object: ObjectData,
  { origin, colliders }: { origin: Pair; colliders: boolean },
): { described: Omit<MapObject, 'entity'>; options: SpawnOptions | undefined } {
  const { id, name, kind, width, height, degrees, tile, text } = object
  const properties = propertiesAt(object, origin)
  const { toLayer, figure } = layoutOf(object, map.grid, tile && map.tiles[tile.frame].anchor)
  const toWorld = inTurn(toLayer, moveBy(...origin))
  let showing: Showing
  if (tile) showing = showTile(map.sheet, map.tiles[tile.frame], tile, { layer, object, colliders })
  else {
    const { at, look } = text ? layOutText(object, text) : { at: [0, 0] as const, look: undefined }
    const figures = figure ? [transformed(figure, moveBy(-at[0], -at[1]))] : []
    const material = colliders && figure ? materialOf(layer, [object], false) : undefined
    showing = {
      at,
      degrees: 0,
      look,
      figures,
      solid: material && standsAlone(object, material) ? figures : [],
      material,
    }
    if (showing.solid.length > 0) checkOutline(object)
  }

  const [x, y] = apply(toWorld, [0, 0])
  const fromEntity = inTurn(turnBy(showing.degrees), moveBy(...showing.at))
  const pointsToWorld = inTurn(withoutMove(projection(map.grid)), toWorld)
  const described = {
    ...{ id, name, class: object.class, kind, layer: layer.name, x, y, angle: radians(degrees), width, height },
    shape: shapeOf(showing.figures.map((part) => transformed(part, fromEntity))),
    points: object.points.map((point) => apply(pointsToWorld, point)),
    properties: structuredClone(properties),
  }
  const isSolid = showing.solid.length > 0
  if (!showing.look && !isSolid) return { described, options: undefined }
  const [entityX, entityY] = apply(toWorld, showing.at)
  const options: SpawnOptions = {
    name: name || undefined,
    tag: object.class || (isSolid ? showing.material?.tag : undefined),
    x: entityX,
    y: entityY,
    angle: radians(degrees + showing.degrees),
    opacity: object.visible ? object.opacity : 0,
    look: showing.look,
    shape: text && !isSolid ? undefined : shapeOf(isSolid ? showing.solid : showing.figures),
    body: isSolid ? showing.material?.body : undefined,
    data: structuredClone(properties),
  }
  return { described, options }
}

/** Its properties, with their points in the world. */
function propertiesAt({ properties, pointProperties = [] }: ObjectData, [x, y]: Pair): MapProperties {
  const moved = (value: unknown): unknown => {
    if (!Array.isArray(value)) return value
    return typeof value[0] === 'number' ? [x + value[0], y + value[1]] : value.map(moved)
  }
  return { ...properties, ...Object.fromEntries(pointProperties.map((name) => [name, moved(properties[name])])) }
}

function showTile(
  sheet: string,
  tile: TileData,
  { frame, flips }: NonNullable<ObjectData['tile']>,
  { layer, object, colliders }: { layer: LayerData; object: ObjectData; colliders: boolean },
): Showing {
  const box: Pair = [object.width, object.height]
  const { pictureWidth, pictureHeight, offsetX, offsetY } = fitTile(tile, box)
  // A look has no diagonal flip, but a quarter turn and the other two flips come to the same.
  const turned = (flips & FLIP_DIAGONAL) !== 0
  const flipX = (flips & (turned ? FLIP_Y : FLIP_X)) !== 0
  const flipY = turned ? (flips & FLIP_X) === 0 : (flips & FLIP_Y) !== 0
  // On its side, it keeps the bottom left corner of its box.
  const shift = turned ? (box[1] - box[0]) / 2 : 0
  const shapes = tileFigures(tile, box)
  const parts = (shapes.length > 0 ? shapes : [{ shape: undefined, figure: pictureFigure(tile, box) }]).map(
    ({ shape, figure }) => ({
      figure: transformed(figure, scaleBy(flipX ? -1 : 1, flipY ? -1 : 1)),
      material: colliders ? materialOf(layer, shape ? [shape, object] : [object], shape !== undefined) : undefined,
    }),
  )
  const solid = parts.filter(({ material }) => material)
  const still = tile.animation ? { animation: String(frame) } : { frame }
  return {
    at: [offsetX + shift, offsetY + shift],
    degrees: turned ? 90 : 0,
    look: { image: sheet, ...still, size: [pictureWidth, pictureHeight], flipX, flipY, ...object.fit },
    figures: parts.map(({ figure }) => figure),
    solid: solid.map(({ figure }) => figure),
    material: solid[0]?.material,
  }
}
