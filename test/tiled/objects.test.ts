import { expect, test } from 'vitest'
import { FLIPPED_DIAGONALLY, FLIPPED_X, mapOf, objectLayer, place, png, properties, tileset } from './maps.ts'

const objectsOf = async (objects, more) => (await place(mapOf([objectLayer(objects)], more))).objects
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }))

test('a 64 × 32 object at (100, 200) turned 90° has its centre at (84, 232), or as a tile at (116, 232)', async () => {
  const object = { x: 100, y: 200, width: 64, height: 32, rotation: 90 }
  const [rectangle, tile] = await objectsOf([object, { ...object, gid: 1 }])
  expect(rectangle).toMatchObject({ x: 84, y: 232, angle: Math.PI / 2, shape: { box: [64, 32] }, entity: undefined })
  expect(tile).toMatchObject({
    x: 116,
    y: 232,
    entity: { x: 116, y: 232, angle: Math.PI / 2, look: { size: [64, 32] } },
  })
})

test('each kind of object gives a shape that can be spawned', async () => {
  const [circle, oval, capsule, point, polygon, line] = await objectsOf([
    { width: 20, height: 20, ellipse: true },
    { width: 40, height: 20, ellipse: true },
    { width: 16, height: 48, capsule: true },
    { x: 3, y: 4, point: true },
    { x: 10, y: 10, rotation: 90, polygon: points([0, 0], [8, 0], [0, 4]) },
    { x: 10, y: 10, polyline: points([0, 0], [8, 2]) },
  ])
  expect(circle).toMatchObject({ x: 10, y: 10, shape: { circle: 10 } })
  for (const [x, y] of oval.shape.polygon) expect((x / 20) ** 2 + (y / 10) ** 2).toBeCloseTo(1, 9)
  expect(capsule).toMatchObject({ x: 8, y: 24, shape: { capsule: [16, 48] } })
  expect(point).toMatchObject({ kind: 'point', x: 3, y: 4, shape: undefined })
  expect(polygon.points).toEqual([
    [10, 10],
    [10, 18],
    [6, 10],
  ])
  expect(line.shape).toEqual({
    chain: [
      [0, 0],
      [8, 2],
    ],
  })
})

test('on an isometric map a square is a diamond, and a tile stands on the middle of its bottom', async () => {
  const more = { orientation: 'isometric', tilewidth: 32 }
  const [square, tile] = await objectsOf(
    [
      { x: 16, width: 16, height: 16 },
      { x: 16, y: 16, gid: 1 },
    ],
    more,
  )
  expect(square).toMatchObject({
    x: 80,
    y: 16,
    shape: {
      polygon: [
        [0, -8],
        [16, 0],
        [0, 8],
        [-16, 0],
      ],
    },
  })
  expect(tile).toMatchObject({ x: 64, y: 8 })
})

test("a tile object takes its tile's class, properties, animation and alignment", async () => {
  const tiles = [
    {
      id: 1,
      type: 'coin',
      properties: properties({ worth: 1, spins: true }),
      animation: [{ tileid: 3, duration: 50 }],
    },
  ]
  const object = { name: 'big', x: 40, y: 40, gid: FLIPPED_X + 2, properties: properties({ worth: 5 }) }
  const map = mapOf([objectLayer([object])], { tilesets: [tileset({ tiles, objectalignment: 'center' })] })
  const { objects, assets } = await place(map)
  const { entity } = objects[0]
  expect(entity).toMatchObject({
    name: 'big',
    tag: 'coin',
    x: 40,
    y: 40,
    data: { worth: 5, spins: true },
    look: { flipX: true },
  })
  expect(assets.sheets.get(entity.look.image).animations.get(entity.look.animation)).toEqual({
    frames: [3],
    seconds: [0.05],
    loop: true,
  })
})

test("a tile object's collider is stretched and flipped with its picture", async () => {
  const tiles = [{ id: 0, objectgroup: { objects: [{ width: 4, height: 16 }] } }]
  const objects = [FLIPPED_X, FLIPPED_DIAGONALLY].map((flip) => ({ y: 32, width: 32, height: 32, gid: flip + 1 }))
  const [mirrored, turned] = await objectsOf(objects, { tilesets: [tileset({ tiles })] })
  expect(mirrored.entity).toMatchObject({
    body: { type: 'static' },
    shape: { compound: [{ box: [8, 32], x: 12, y: 0 }] },
  })
  expect(turned.shape).toEqual({ compound: [{ box: [32, 8], x: 0, y: -12 }] })
})

test('objects are spawned from the top down, unless their layer says by index', async () => {
  const objects = [30, 10, 20].map((y) => ({ y, gid: 1 }))
  const order = async (draworder) =>
    (await place(mapOf([objectLayer(objects, { draworder })]))).entities.map(({ y }) => y + 8)
  expect(await order('topdown')).toEqual([10, 20, 30])
  expect(await order('index')).toEqual([30, 10, 20])
})

test('a text lies at the corner of its box that it is aligned to, and wraps', async () => {
  const text = { text: 'one two three', pixelsize: 10, color: '#ff0000', halign: 'right', valign: 'bottom', wrap: true }
  const [{ entity }] = await objectsOf([{ width: 45, height: 100, text }])
  expect(entity).toMatchObject({ x: 45, y: 88, look: { text: 'one two\nthree', align: 'right', fill: '#ff0000' } })
})

test('a template in another folder brings its own tileset and paths, and an instance overrides it', async () => {
  const files = {
    'parts/door.tx': `<template><tileset firstgid="1" source="sets/doors.tsj"/>
      <object name="door" type="exit" gid="2" width="16" height="16"><properties>
        <property name="to" type="file" value="../two.tmx"/><property name="locked" type="bool" value="true"/>
      </properties></object></template>`,
    'parts/sets/doors.tsj': { type: 'tileset', image: 'doors.png', tilewidth: 16, tileheight: 16 },
    'parts/sets/doors.png': png(32, 16),
    'parts/zone.tj': { type: 'template', object: { ellipse: true, width: 10, height: 10 } },
  }
  const instances = [
    { template: 'parts/door.tx', x: 0, y: 32, height: 32, properties: properties({ locked: false }) },
    { template: 'parts/zone.tj', x: 5, y: 5 },
  ]
  const { objects, assets } = await place(mapOf([objectLayer(instances)]), { files })
  const [door, zone] = objects
  expect(door).toMatchObject({ name: 'door', class: 'exit', x: 8, y: 16, properties: { to: 'two.tmx', locked: false } })
  const { image, frame } = door.entity.look
  expect(assets.sheets.get(image).frames[frame]).toMatchObject({ image: 'parts/sets/doors.png', x: 16 })
  expect(zone).toMatchObject({ x: 10, y: 10, shape: { circle: 5 } })
})

test('properties have their types in XML and in JSON', async () => {
  const xml = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><properties>
    <property name="story">two\r\nlines</property><property name="code" value="007"/>
    <property name="lives" type="int" value="-3"/><property name="drag" type="float" value="1e-05"/>
    <property name="sky" type="color" value="#80112233"/><property name="boss" type="object" value="7"/>
    <property name="wind" type="class"><properties><property name="on" type="bool" value="true"/></properties></property>
    <property name="waves" type="list"><item type="int" value="1"/><item type="list"><item value="a"/></item></property>
  </properties></map>`
  const json = [
    ['story', 'string', 'two\nlines'],
    ['code', 'string', '007'],
    ['lives', 'int', -3],
    ['drag', 'float', 0.00001],
    ['sky', 'color', '#80112233'],
    ['boss', 'object', 7],
    ['wind', 'class', { on: true }],
    [
      'waves',
      'list',
      [
        { type: 'int', value: 1 },
        { type: 'list', value: [{ type: 'string', value: 'a' }] },
      ],
    ],
  ].map(([name, type, value]) => ({ name, type, value }))
  const expected = {
    story: 'two\nlines',
    code: '007',
    lives: -3,
    drag: 0.00001,
    sky: '#11223380',
    boss: 7,
    wind: { on: true },
    waves: [1, ['a']],
  }
  expect((await place(xml)).properties).toEqual(expected)
  expect((await place(mapOf([], { properties: json }))).properties).toEqual(expected)
})
