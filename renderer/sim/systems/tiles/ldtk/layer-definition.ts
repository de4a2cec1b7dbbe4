import type { Pair } from '../../../errors/check.ts'
import { LARGEST_TILE_PX } from '../model/limits.ts'
import type { Fields } from '../read/fields.ts'
import type { Fitting } from './pictures.ts'

/** LDtk's own floor. */
const LEAST_SCALE = 0.01

/** LDtk's factors, where 0 scrolls with the level and 1 stands still. */
export function parallaxOf(definition: Fields): Pair {
  return [definition.number('parallaxFactorX', 0, -1, 1), definition.number('parallaxFactorY', 0, -1, 1)]
}

/** Whether LDtk draws the layer smaller or larger, to suit its parallax. */
export function isScaled(definition: Fields): boolean {
  return definition.flag('parallaxScaling', true) && definition.values.__type !== 'Entities'
}

export function fittingOf(definition: Fields): Fitting {
  return {
    cell: definition.whole('gridSize', undefined, 1, LARGEST_TILE_PX),
    pivot: [definition.number('tilePivotX', 0, 0, 1), definition.number('tilePivotY', 0, 0, 1)],
    scale: isScaled(definition) ? Math.max(LEAST_SCALE, 1 - parallaxOf(definition)[0]) : 1,
  }
}
