import type { BodyOptions } from '../../../api/entity.ts'
import type { MapProperties } from '../../../api/tiles.ts'
import { flag, notNegative, text, within } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import type { LayerData } from '../model/map-data.ts'

/** What a solid thing is made of. Only things of one material are merged. */
export interface Material {
  readonly tag: string | undefined
  readonly body: BodyOptions
}

/** A layer, a tile, an object or one of a tile's collision shapes. */
interface Source {
  readonly place: string
  readonly class: string
  readonly properties: MapProperties
}

/**
 * The material of a thing, or undefined if it is not solid. `inner` runs from the outside in, and the innermost that
 * has a property decides it. A thing is solid if it says so, and a tile's collision shape unless it says otherwise.
 */
export function materialOf(layer: LayerData, inner: readonly Source[], isTileShape: boolean): Material | undefined {
  // What scrolls at another speed is not where it is drawn.
  if (layer.parallax[0] !== 1 || layer.parallax[1] !== 1 || layer.properties.solid === false) return undefined
  const sources = [layer, ...inner]
  const read = <Value>(
    key: string,
    check: (call: string, field: string, value: unknown) => Value,
  ): Value | undefined => {
    const source = sources.findLast(({ properties }) => properties[key] !== undefined)
    const value = source?.properties[key]
    if (source && typeof value === 'string' && check !== text) {
      throw new EvenstepError(
        `${source.place}: the property '${key}' is a string. In Tiled, make its type ${check === flag ? 'bool' : 'float'}.`,
      )
    }
    return source && check(source.place, `the property '${key}'`, value)
  }
  const [oneWay, sensor] = [read('oneWay', flag) || undefined, read('sensor', flag) || undefined]
  if (!(read('solid', flag) ?? (isTileShape || oneWay || sensor))) return undefined
  const given = {
    oneWay: sensor ? undefined : oneWay,
    sensor,
    friction: read('friction', notNegative),
    restitution: read('restitution', (call, field, value) => within(call, field, value, 0, 1)),
    layer: read('collisionLayer', text) || undefined,
  }
  return {
    tag: sources.findLast((source) => source.class !== '')?.class,
    body: { type: 'static', ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) },
  }
}
