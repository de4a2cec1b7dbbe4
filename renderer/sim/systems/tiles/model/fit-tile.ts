import type { Tile } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'
import type { TileData } from './map-data.ts'

/** How a tile fills a box. Its offset grows with its picture. */
export function fitTile(
  { size, offset, keepsAspect }: Pick<TileData, 'size' | 'offset' | 'keepsAspect'>,
  [width, height]: Pair,
): Omit<Tile, 'animation'> {
  const least = Math.min(width / size[0], height / size[1])
  const [pictureWidth, pictureHeight] = keepsAspect ? [size[0] * least, size[1] * least] : [width, height]
  const [offsetX, offsetY] = [(offset[0] * pictureWidth) / size[0], (offset[1] * pictureHeight) / size[1]]
  return { width, height, pictureWidth, pictureHeight, offsetX, offsetY }
}
