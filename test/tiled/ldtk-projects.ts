// Small LDtk projects, made in memory. Their tileset is tiles.png: four tiles of 16 × 16 in each of two rows.
const [WALLS, PAINT, THINGS, TILESET, DOOR] = [1, 2, 3, 10, 20]

const layer = (type, name, layerDefUid, more) => ({
  __type: type,
  __identifier: name,
  layerDefUid,
  __cWid: 4,
  __cHei: 2,
  ...more,
})

export const tile = (t, x, y, more = {}) => ({ t, px: [x, y], f: 0, ...more })
export const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value })
/** Its cells are 8 px, and the others' 16. */
export const walls = (rows, more = {}) =>
  layer('IntGrid', 'Walls', WALLS, { __cWid: rows[0].length, __cHei: rows.length, intGridCsv: rows.flat(), ...more })
export const ruled = (rows, autoLayerTiles) => walls(rows, { __tilesetDefUid: TILESET, autoLayerTiles })
export const paint = (gridTiles, more = {}) =>
  layer('Tiles', 'Paint', PAINT, { __tilesetDefUid: TILESET, gridTiles, ...more })
export const things = (entityInstances) => layer('Entities', 'Things', THINGS, { entityInstances })
export const door = (iid, more = {}) => ({
  ...{ __identifier: 'Door', defUid: DOOR, iid, px: [24, 32], __pivot: [0.5, 1], width: 16, height: 32 },
  ...{ __tile: { tilesetUid: TILESET, x: 16, y: 0, w: 16, h: 16 }, ...more },
})

/** The top layer comes first. */
export const level = (identifier, layerInstances, more = {}) => ({
  ...{ identifier, iid: `iid of ${identifier}`, pxWid: 64, pxHei: 32, worldX: 0, worldY: 0, layerInstances, ...more },
})

export const project = (levels, { tileRenderMode = 'Stretch', paintDefinition = {}, ...more } = {}) => ({
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  defs: {
    layers: [
      {
        ...{ __type: 'IntGrid', identifier: 'Walls', uid: WALLS, gridSize: 8 },
        intGridValuesGroups: [{ uid: 1, identifier: 'ground' }],
        intGridValues: [
          { value: 3, identifier: 'water', color: '#0000FF' },
          { value: 1, identifier: 'dirt', color: '#804000', groupUid: 1 },
          { value: 2, identifier: 'stone', color: '#808080', groupUid: 1 },
        ],
      },
      { __type: 'Tiles', identifier: 'Paint', uid: PAINT, gridSize: 16, ...paintDefinition },
      { __type: 'Entities', identifier: 'Things', uid: THINGS, gridSize: 16 },
    ],
    entities: [{ uid: DOOR, tileRenderMode }],
    tilesets: [
      {
        ...{ uid: TILESET, identifier: 'Tiles', relPath: 'tiles.png', pxWid: 64, pxHei: 32, tileGridSize: 16 },
        ...{ enumTags: [{ enumValueId: 'Wood', tileIds: [1] }], customData: [{ tileId: 1, data: 'creaks' }] },
      },
    ],
  },
  levels,
  ...more,
})
