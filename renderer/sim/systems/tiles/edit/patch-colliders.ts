// Colliders follow an edit by a local change. The bodies that touch the edited box are merged again with what now lies
// in it. A flat face is always the side of one piece, so it is whole among those bodies, and has no seam afterwards.
// The cost follows the size of the box and of a body, and not that of the map.
import type { Part } from '../../../../../physics-adapters/contract.ts'
import type { Entity } from '../../../api/entity.ts'
import type { SlottedEntity } from '../../../core/entities/entity-table.ts'
import type { Core } from '../../../core/world/core.ts'
import { spawn } from '../../../core/world/spawn.ts'
import type { Pair } from '../../../errors/check.ts'
import { partsOf } from '../../../shapes/parts.ts'
import type { Body } from '../../physics/body.ts'
import { ALL_LAYERS } from '../../physics/collision-layers.ts'
import { physicsSystem } from '../../physics/system.ts'
import type { Material } from '../colliders/material.ts'
import { centred, mergeFigures, mergingAllowance } from '../colliders/merge-colliders.ts'
import { objectSolids } from '../colliders/solids.ts'
import { boxAround, type Figure, shapeOf, transformed } from '../model/figures.ts'
import type { Box, MapData } from '../model/map-data.ts'
import type { Placement } from '../model/placement.ts'
import { moveBy } from '../model/transform.ts'
import { clipLine } from './clip-line.ts'
import type { LayerCells } from './layer-cells.ts'
import { visitCellsNear } from './reach.ts'

/** Bodies this near the box count as touching it. */
const MARGIN_PX = 1

interface Group {
  readonly material: Material
  readonly entities: Entity[]
  readonly old: Figure[]
  readonly fresh: Figure[]
}

type ObjectSolid = ReturnType<typeof objectSolids>[number] & { readonly box: Box }

const objectsOfMaps = new WeakMap<MapData, ObjectSolid[]>()

/** `box` is in pixels from the map's origin, and `layers` are all its tile layers. */
export function patchColliders(
  core: Core,
  map: MapData,
  placement: Placement,
  layers: readonly LayerCells[],
  box: Box,
): void {
  const groups = new Map<string, Group>()
  const groupOf = (material: Material): Group => {
    const key = JSON.stringify([material.tag, material.body])
    if (!groups.has(key)) groups.set(key, { material, entities: [], old: [], fresh: [] })
    return groups.get(key) as Group
  }
  const { x = 0, y = 0 } = placement.options
  for (const [entity, { options, description }] of collidersAt(core, placement, box)) {
    const { entities, old } = groupOf({ tag: entity.tag, body: options })
    entities.push(entity)
    for (const part of description.parts) old.push(transformed(figureOf(part), moveBy(entity.x - x, entity.y - y)))
  }
  for (const cells of layers) {
    const [left, top] = cells.layer.offset
    visitCellsNear(cells.map, [box[0] - left, box[1] - top, box[2] - left, box[3] - top], (column, row) => {
      for (const { material, figure } of cells.solidsAt(column, row)) groupOf(material).fresh.push(figure)
    })
  }
  for (const { material, figure, box: around } of placement.isBare ? [] : objectsOf(map)) {
    if (around[0] <= box[2] && around[2] >= box[0] && around[1] <= box[3] && around[3] >= box[1])
      groupOf(material).fresh.push(figure)
  }
  for (const group of groups.values()) replaceBodies(core, placement, group, merge(map, group, box))
}

function collidersAt(
  core: Core,
  { options: { x = 0, y = 0 }, lists }: Placement,
  [left, top, right, bottom]: Box,
): [SlottedEntity, Body][] {
  const { space, all } = core.use(physicsSystem).bodies
  const parts = partsOf({ box: [right - left + 2 * MARGIN_PX, bottom - top + 2 * MARGIN_PX] })
  const slots = space.overlapping(parts, x + (left + right) / 2, y + (top + bottom) / 2, 0, {
    mask: ALL_LAYERS,
    sensors: true,
    ignore: -1,
  })
  const found = slots.map((slot): [SlottedEntity, Body] => [core.table.handleAt(slot), all[slot] as Body])
  return found.filter(([entity, { description }]) => description.type === 'static' && lists.colliders.includes(entity))
}

function objectsOf(map: MapData): ObjectSolid[] {
  const solids =
    objectsOfMaps.get(map) ??
    map.layers
      .flatMap((layer) => objectSolids(map, layer))
      .map((solid) => ({ ...solid, box: boxAround(solid.figure.points) }))
  objectsOfMaps.set(map, solids)
  return solids
}

function figureOf(part: Part): Figure {
  if (part.kind === 'circle')
    return {
      kind: 'round',
      points: [
        [part.x, part.y],
        [part.x, part.y],
      ],
      radius: part.radius,
    }
  const points = Array.from(
    { length: part.points.length / 2 },
    (_, at): Pair => [part.points[2 * at], part.points[2 * at + 1]],
  )
  if (part.kind === 'capsule') return { kind: 'round', points, radius: part.radius }
  return part.kind === 'polygon'
    ? { kind: 'area', points }
    : { kind: 'line', points: part.loop ? [...points, points[0]] : points }
}

/** Within the box only the fresh figures count, and outside it only the old. A round figure goes by its centre. */
function merge(map: MapData, { old, fresh }: Group, box: Box): (readonly Figure[])[] {
  const [left, top, right, bottom] = box
  const sorted = (figure: Figure, isFresh: boolean): Figure[] => {
    if (figure.kind === 'area') return isFresh ? [] : [figure]
    if (figure.kind === 'line') return clipLine(figure.points, box, isFresh).map((points) => ({ kind: 'line', points }))
    const [x, y] = [0, 1].map((axis) => (figure.points[0][axis] + figure.points[1][axis]) / 2)
    return (x >= left && x <= right && y >= top && y <= bottom) === isFresh ? [figure] : []
  }
  const figures = [
    ...old.flatMap((figure) => sorted(figure, false)),
    ...fresh.flatMap((figure) => sorted(figure, true)),
  ]
  const hole: Pair[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]
  const touches = ({ kind, points }: Figure): boolean => {
    const around = boxAround(points)
    return kind === 'area' && around[0] < right && around[2] > left && around[1] < bottom && around[3] > top
  }
  return mergeFigures(map.place, figures, mergingAllowance(), () => {}, {
    hole,
    polygons: fresh.filter(touches).map(({ points }) => points),
  })
}

/** Entities are reused where they can be, so that what stands on one goes on standing on it. Reshaping wakes what rested on it. */
function replaceBodies(
  core: Core,
  placement: Placement,
  { material, entities }: Group,
  bodies: (readonly Figure[])[],
): void {
  const { x = 0, y = 0 } = placement.options
  const lists = [placement.lists.entities, placement.lists.colliders] as Entity[][]
  for (const [index, pieces] of bodies.entries()) {
    const entity = entities[index]
    if (entity) entity.shape = shapeOf(pieces.map((piece) => transformed(piece, moveBy(x - entity.x, y - entity.y))))
    else {
      const made = centred(pieces)
      const { inScene } = core
      core.inScene = placement.inScene
      const added = spawn(core, 'tiles.set', { ...material, ...made, x: x + made.x, y: y + made.y })
      core.inScene = inScene
      for (const list of lists) list.push(added)
    }
  }
  for (const entity of entities.slice(bodies.length)) {
    entity.remove()
    for (const list of lists) if (list.includes(entity)) list.splice(list.indexOf(entity), 1)
  }
}
