import type { Pixels } from '../pixel/pixels.ts'
import { backdrops, VIEW_HEIGHT, VIEW_WIDTH } from './backdrops.ts'
import { type Layout, SIGNS } from './layouts.ts'
import { PROPS } from './props.ts'
import { paintScenery } from './scenery.ts'
import { cellAt, liquidTile, paintGround, TILE } from './terrain.ts'
import { animation, collision, properties, Tileset, XML_HEADER } from './tileset.ts'

type Files = Record<string, string | Uint8Array>

const TILE_OBJECTS: Readonly<Record<string, string>> = {
  o: 'gear',
  B: 'beetle',
  S: 'spring',
  K: 'lantern',
  C: 'crate',
  '%': 'crumble',
}
/** The props' tileset comes first in each map, and has this many places. */
const PROP_TILES = 32
const RIPPLE_FRAMES = 4

export function propFiles(): Files {
  const tileset = new Tileset()
  for (const { kind, frames } of PROPS)
    for (const [index, frame] of frames.entries()) tileset.add(frame, '', index === 0 ? kind : '')
  return tileset.files('props')
}

function propNumber(kind: string): number {
  const before = PROPS.slice(
    0,
    PROPS.findIndex((prop) => prop.kind === kind),
  )
  return 1 + before.flatMap((prop) => prop.frames).length
}

/** The end of the track that leaves a cell, in pixels from it. */
function track(layout: Layout, column: number, row: number): string {
  for (const [dx, dy, mark] of [
    [1, 0, '-'],
    [-1, 0, '-'],
    [0, -1, '|'],
  ] as const) {
    let length = 0
    while (cellAt(layout, column + dx * (length + 1), row + dy * (length + 1)) === mark) length++
    if (length > 0) return `${dx * length * TILE},${dy * length * TILE}`
  }
  return '0,0'
}

/** What a cell puts in the object layer: the attributes of the object, and what is inside it. */
function objectAt(layout: Layout, column: number, row: number): [string, string?] | undefined {
  const cell = cellAt(layout, column, row)
  const [x, y] = [column * TILE, row * TILE]
  const tile = (kind: string): string =>
    `gid="${propNumber(kind)}" x="${x}" y="${y + TILE}" width="${TILE}" height="${TILE}"`
  const line = `<polyline points="0,0 ${track(layout, column, row)}"/>`
  if (cell in TILE_OBJECTS) return [tile(TILE_OBJECTS[cell])]
  if (/\d/.test(cell)) return [tile('sign'), properties({ text: SIGNS[Number(cell) - 1] })]
  if (cell === '@') return [`type="start" x="${x + 8}" y="${y + 8}"`, '<point/>']
  if (cell === 'J') return [`type="jewel" x="${x + 8}" y="${y + 8}"`, '<point/>']
  if (cell === 'G') return [`type="goal" x="${x - 8}" y="${y - 40}" width="32" height="56"`]
  if (cell === 'L') return [`type="lift" x="${x + 8}" y="${y + 4}"`, line]
  return cell === '*' ? [`type="saw" x="${x + 8}" y="${y + 8}"`, line] : undefined
}

/** A level's map, tileset and backdrops. */
export function levelFiles(layout: Layout): Files {
  const { theme, rows } = layout
  const [width, height] = [rows[0].length, rows.length]
  const tileset = new Tileset()
  const files: Files = {}
  let layers = 0

  const images = backdrops(theme).map(({ name, picture, parallax }) => {
    files[`${theme.name}-${name}.png`] = picture.png()
    const place = `offsetx="0" offsety="${height * TILE - VIEW_HEIGHT}" parallaxx="${parallax[0]}" parallaxy="${parallax[1]}"`
    const image = `<image source="${theme.name}-${name}.png" width="${VIEW_WIDTH}" height="${VIEW_HEIGHT}"/>`
    return ` <imagelayer id="${++layers}" name="${name}" ${place} repeatx="1">${image}</imagelayer>`
  })

  const tileLayer = (name: string, tileAt: (column: number, row: number) => number, inner = ''): string => {
    const data = rows.map((line, row) =>
      [...line].map((_, column) => tileAt(column, row)).map((tile) => tile && tile + PROP_TILES),
    )
    const csv = `<data encoding="csv">\n${data.join(',\n')}\n</data>`
    return ` <layer id="${++layers}" name="${name}" width="${width}" height="${height}">${inner}${csv}</layer>`
  }
  const cut = (layer: Pixels, column: number, row: number): Pixels => layer.cut(column * TILE, row * TILE, TILE, TILE)
  const surface = tileset.add(liquidTile(theme, 0), collision('~') + animation(0, RIPPLE_FRAMES, 160))
  for (let frame = 1; frame < RIPPLE_FRAMES; frame++) tileset.add(liquidTile(theme, frame))
  const deep = tileset.add(liquidTile(theme))
  const [scenery, ground] = [paintScenery(layout), paintGround(layout)]
  const pool = (column: number, row: number): number =>
    rows[row][column] !== '~' ? 0 : cellAt(layout, column, row - 1) === '~' ? deep : surface
  const tiles = [
    tileLayer('scenery', (column, row) => tileset.add(cut(scenery, column, row))),
    tileLayer('ground', (column, row) => tileset.add(cut(ground, column, row), collision(rows[row][column]))),
    tileLayer('pools', pool, '<properties><property name="depth" type="int" value="5"/></properties>'),
  ]

  const fences = [-TILE, width * TILE].map((x) => [
    `name="fence" x="${x}" y="${-8 * TILE}" width="${TILE}" height="${(height + 8) * TILE}"`,
    properties({ solid: true }),
  ])
  const things = rows.flatMap((line, row) => [...line].map((_, column) => objectAt(layout, column, row)))
  const objects = [...fences, ...things.filter((thing) => thing !== undefined)].map(
    ([attributes, inner], index) => `  <object id="${index + 1}" ${attributes}${inner ? `>${inner}</object>` : '/>'}`,
  )

  const grid = `orientation="orthogonal" renderorder="right-down" width="${width}" height="${height}" tilewidth="${TILE}" tileheight="${TILE}"`
  const origin = `parallaxoriginx="${VIEW_WIDTH / 2}" parallaxoriginy="${height * TILE - VIEW_HEIGHT / 2}"`
  files[`${theme.name}.tmx`] = [
    XML_HEADER,
    `<map version="1.8" ${grid} infinite="0" ${origin} nextlayerid="${layers + 2}" nextobjectid="${objects.length + 1}">`,
    ` ${properties({ title: layout.title })}`,
    ' <tileset firstgid="1" source="props.xml"/>',
    ` <tileset firstgid="${PROP_TILES + 1}" source="${theme.name}-tiles.xml"/>`,
    ...images,
    ...tiles,
    ` <objectgroup id="${layers + 1}" name="things">`,
    ...objects,
    ' </objectgroup>',
    '</map>\n',
  ].join('\n')
  return { ...files, ...tileset.files(`${theme.name}-tiles`) }
}
