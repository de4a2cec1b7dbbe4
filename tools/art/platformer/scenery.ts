import { noise, Pixels, shade } from '../pixel/pixels.ts'
import type { Layout } from './layouts.ts'
import { blankLayer, cellAt, TILE } from './terrain.ts'
import { type Theme, WOOD } from './themes.ts'

/** Overlapping balls of leaves, each lit from the upper right. */
function foliage(picture: Pixels, leaves: readonly number[], balls: readonly (readonly number[])[]): Pixels {
  for (const [centreX, centreY, radius] of balls)
    picture.paint((x, y) => {
      if (Math.hypot(x - centreX, y - centreY) > radius - 1.5 * noise(x >> 1, y >> 1)) return undefined
      const fromLight = Math.hypot(x - centreX - radius / 3, y - centreY + radius / 2) / radius
      return leaves[Math.min(3, Math.floor(fromLight * 2.2 + 0.7 * noise(x >> 1, 50 + (y >> 1))))]
    })
  return picture.outlined(leaves[3])
}

function oak({ leaves }: Theme): Pixels {
  const trunk = new Pixels(48, 64)
    .fill(21, 30, 6, 34, WOOD[2])
    .fill(21, 30, 2, 34, WOOD[3])
    .fill(19, 61, 10, 3, WOOD[3])
  return foliage(trunk, leaves, [
    [24, 15, 13],
    [12, 27, 11],
    [36, 26, 11],
    [24, 31, 11],
  ])
}

function pine({ leaves }: Theme): Pixels {
  const tree = new Pixels(48, 64).fill(22, 50, 4, 14, WOOD[3])
  for (let tier = 3; tier >= 0; tier--)
    tree.paint((x, y) => {
      const [aside, depth] = [Math.abs(x - 23.5), y - 6 - 10 * tier]
      if (depth > 16 + 2 * noise(x >> 1, tier) || aside > depth * (0.5 + 0.14 * tier)) return undefined
      return depth < 11 + 3 * noise(x >> 1, tier + 9)
        ? x > 21
          ? leaves[0]
          : 0xb4bfee
        : leaves[x > 25 ? 1 : x > 18 ? 2 : 3]
    })
  return tree
}

function crystals({ leaves }: Theme, size: number): Pixels {
  const cluster = new Pixels(48, 64)
  for (const [foot, lean, share] of [
    [-4, -0.45, 0.6],
    [4, 0.4, 0.72],
    [0, 0.05, 1],
  ])
    cluster.paint((x, y) => {
      const height = 63 - y
      const aside = x - 24 - (foot * size) / 16 - lean * height
      if (Math.abs(aside) > Math.min(size / 7, (size * share - height) / 1.5)) return undefined
      return shade(leaves, (aside > 0 ? 1.4 : 2.6) - (1.6 * height) / size, x, y)
    })
  return cluster.outlined(leaves[3])
}

function tufts({ turf }: Theme, petals: number | undefined): Pixels {
  const patch = new Pixels(48, 64)
  for (const x of [17, 19, 20, 25, 28, 29]) patch.fill(x, 62 - Math.floor(3 * noise(x, 2)), 1, 5, turf[1 + (x % 2)])
  if (petals === undefined) return patch
  for (const [x, y] of [
    [22, 57],
    [28, 59],
  ])
    patch
      .fill(x, y, 1, 7, turf[2])
      .fill(x - 1, y, 3, 1, petals)
      .fill(x, y - 1, 1, 3, petals)
      .set(x, y, 0xffcf48)
  return patch
}

/** Each is 48 × 64, and stands on the middle of its bottom edge. */
function plants(theme: Theme): { large: Pixels[]; small: Pixels[] } {
  const bush = (colours: readonly number[]): Pixels =>
    foliage(new Pixels(48, 64), colours, [
      [24, 59, 9],
      [14, 63, 7],
      [34, 63, 7],
    ])
  if (theme.name === 'caverns')
    return { large: [crystals(theme, 30)], small: [crystals(theme, 11), tufts(theme, undefined)] }
  if (theme.name === 'summit')
    return { large: [pine(theme), pine(theme), bush(theme.turf)], small: [tufts(theme, undefined)] }
  return {
    large: [oak(theme), oak(theme), bush(theme.leaves)],
    small: [undefined, 0xffffff, 0xff7aa8].map((petals) => tufts(theme, petals)),
  }
}

/** What grows on level ground, behind the player. */
export function paintScenery(layout: Layout): Pixels {
  const layer = blankLayer(layout)
  const { large, small } = plants(layout.theme)
  const isLevel = (column: number, row: number): boolean =>
    '.o@B'.includes(cellAt(layout, column, row)) && cellAt(layout, column, row + 1) === '#'
  let lastLarge = -9
  for (let column = 0; column < layout.rows[0].length; column++)
    for (let row = 0; row < layout.rows.length - 1; row++) {
      if (!isLevel(column, row)) continue
      const roomy = column - lastLarge > 4 && isLevel(column - 1, row) && isLevel(column + 1, row)
      if (roomy) lastLarge = column
      else if (noise(column, row) < 0.4 || column - lastLarge < 2) continue
      const choices = roomy ? large : small
      layer.stamp(choices[Math.floor(noise(column, 77) * choices.length)], (column - 1) * TILE, (row - 3) * TILE)
    }
  return layer
}
