import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { isBitmapFont, isXmlAtlas } from '../../renderer/sim/assets/assets.ts'
import { LOCALE } from '../../renderer/sim/input/own-setting.ts'
import { baseOf, TRANSLATIONS } from '../../renderer/sim/languages/check-languages.ts'
import type { GameSettings } from '../../renderer/sim/settings/settings.ts'
import type { UnusedPart } from './leave-out.ts'

const NOT_IN_BUILD = 'This part of Evenstep is not in this build.'

/** What a release of these games can do without. This goes by their settings alone. */
export function unusedParts(games: readonly GameSettings[], isForBrowser: boolean): UnusedPart[] {
  const engines = games.flatMap(({ physics, engines }) => [physics, ...engines])
  // A host module may supply assets of any kind.
  const hasMods = games.some(({ host }) => host?.assets !== undefined)
  const hasMap =
    hasMods || games.some(({ assets }) => Object.values(assets).some((asset) => 'map' in asset || 'tileset' in asset))
  const toolsAndLoaders = [
    'renderer/sim/inspect/inspect.ts',
    'renderer/sim/inspect/census.ts',
    'renderer/sim/game/start-playback.ts',
    ...(hasMap ? [] : ['renderer/sim/systems/tiles/load-map.ts']),
    ...(games.some(({ worker }) => worker) ? [] : ['renderer/play/worker/worker-link.ts', 'renderer/page/worker.ts']),
  ]
  const ownSettings = games.flatMap(({ input }) => input.ownSettings)
  const languages = games.flatMap(({ languages }) => Object.keys(languages).map(baseOf))
  const declared = games.flatMap(({ assets }) => Object.values(assets))
  const sounds = declared.filter((asset) => 'sound' in asset)
  const staticFiles = [
    'renderer/sim/game/edit-entity.ts',
    'renderer/sim/core/clock/nondeterminism-detector.ts',
    ...(hasMods ? [] : ['renderer/sim/game/host-assets.ts']),
    ...(isForBrowser ? [] : ['renderer/ui/touch/touch-controls.ts', 'renderer/sim/languages/touch-labels.ts']),
    ...(hasMods || declared.some((asset) => 'font' in asset && isBitmapFont(asset.font))
      ? []
      : ['renderer/sim/assets/read-bitmap-font.ts', 'renderer/draw/text/bitmap-typeface.ts']),
    ...(hasMods || declared.some((asset) => 'atlas' in asset && isXmlAtlas(asset.atlas))
      ? []
      : ['renderer/sim/assets/starling-atlas.ts']),
    // LDtk may also save as .json, so only Tiled's own endings rule its projects out.
    ...(hasMods || declared.some((asset) => 'map' in asset && !/\.(tm[xj]|world)$/i.test(asset.map))
      ? []
      : ['renderer/sim/systems/tiles/ldtk/read-project.ts']),
    ...(games.some(({ rewind }) => rewind)
      ? []
      : ['renderer/sim/core/snapshots/history.ts', 'renderer/sim/core/data/data-snapshot.ts']),
    ...(games.some(({ mipmaps }) => mipmaps) ? [] : ['renderer/draw/webgl/mipmaps.ts']),
    ...(hasMods || sounds.length > 0 ? [] : ['renderer/audio/deferred-output.ts']),
    ...(sounds.some(({ stream }) => stream) ? [] : ['renderer/audio/streamed-sound.ts']),
    ...(games.some(({ views }) => views.length > 0)
      ? []
      : ['renderer/sim/settings/check-views.ts', 'renderer/views/view-stack.ts']),
    ...(games.some(({ painter }) => painter !== 'none') ? [] : ['renderer/draw/create-painter.ts']),
    ...Object.keys(TRANSLATIONS).flatMap((tag) => (languages.includes(tag) ? [] : `renderer/sim/languages/${tag}.ts`)),
    ...(ownSettings.some(({ name }) => name === LOCALE) ? [] : ['renderer/sim/languages/check-languages.ts']),
    ...(ownSettings.length > 0
      ? []
      : ['renderer/sim/settings/check-own-settings.ts', 'renderer/ui/menu/own-entries.ts']),
  ]
  return [
    ...[...staticFiles, ...toolsAndLoaders].map((file) => ({ file, refusal: NOT_IN_BUILD, isStatic: true })),
    ...engineNames
      .filter((name) => !engines.includes(name))
      .map((name) => ({
        file: `physics-adapters/${name}/adapter.ts`,
        refusal: `This build does not hold '${name}'. List it under 'engines' in defineGame.`,
      })),
  ]
}
