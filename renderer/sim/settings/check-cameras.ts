import type { CameraOptions } from '../api/camera.ts'
import { list, oneOf, options, record, refuse } from '../errors/check.ts'
import { parseColour } from '../picture/colour.ts'
import { rectangle } from '../picture/layers.ts'
import type { View } from '../picture/picture.ts'

const MAX_CAMERAS = 16

export type CameraSettings = Pick<View, 'viewport' | 'shownLayers' | 'backdrop'>

/** By name, with 'main' first. `background` is the game's. */
export function checkCameras(
  call: string,
  value: unknown,
  layers: readonly string[],
  background: number,
): ReadonlyMap<string, CameraSettings> {
  const given = record(call, 'cameras', value)
  const names = ['main', ...Object.keys(given).filter((name) => name !== 'main')]
  if (names.length > MAX_CAMERAS) refuse(call, 'cameras', `at most ${MAX_CAMERAS}`, value)
  return new Map(
    names.map((name) => {
      const field = `cameras.${name}`
      const camera = (given[name] ?? {}) as CameraOptions
      options(call, field, camera, ['viewport', 'layers', 'background'])
      const own =
        camera.background === undefined ? undefined : parseColour(call, `${field}.background`, camera.background)
      if (own !== undefined && (own & 0xff) % 0xff !== 0) {
        refuse(call, `${field}.background`, "an opaque colour, or '#0000' for none", camera.background)
      }
      const backdrop = own ?? (name === 'main' ? 0 : background)
      const shown = camera.layers === undefined ? undefined : list(call, `${field}.layers`, camera.layers)
      const settings = {
        viewport: camera.viewport === undefined ? undefined : rectangle(call, `${field}.viewport`, camera.viewport),
        shownLayers: shown?.map((layer) => oneOf(`${call} ${field}`, 'layer', layer, layers)),
        backdrop: (backdrop & 0xff) === 0xff ? backdrop : 0,
      }
      return [name, settings]
    }),
  )
}
