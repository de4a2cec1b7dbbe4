// The target 'steam': a folder for each system's depot, and the script with which steamcmd uploads them.
import { readFileSync } from 'node:fs'
import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { options, record, whole } from '../../renderer/sim/errors/check.ts'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import type { GameLocation } from '../games/locate-game.ts'
import type { AppFacts } from './app-facts.ts'
import type { System } from './targets.ts'

const MAX_ID = 2 ** 32 - 1

/** The `steam` of a project's package.json. */
export interface SteamIds {
  readonly appId: number
  readonly depots: Readonly<Partial<Record<System, number>>>
}

export function steamIdsOf(game: GameLocation, system: System): SteamIds {
  const place = join(game.project ?? '', 'package.json')
  const steam = game.project && JSON.parse(new TextDecoder().decode(readFileSync(place))).steam
  if (steam) options(place, 'steam', steam, ['appId', 'depots'])
  if (steam?.depots?.[system] === undefined) {
    const example = `"steam": { "appId": 1000, "depots": { "${system}": 1001 } }`
    throw new EvenstepError(`--target steam needs your ids from Steamworks in ${place}, as in ${example}`)
  }
  whole(place, 'steam.appId', steam.appId, 1, MAX_ID)
  options(place, 'steam.depots', steam.depots, ['linux', 'windows', 'macos'])
  const ids = Object.entries(record(place, 'steam.depots', steam.depots)).map(([name, id]) =>
    whole(place, `steam.depots.${name}`, id, 1, MAX_ID),
  )
  if (new Set(ids).size < ids.length) throw new EvenstepError(`${place}: steam.depots needs a depot for each system.`)
  return steam
}

/** Copies an app's folder as a depot, and writes the script for all depots. Returns both paths. */
export async function writeDepot(
  folder: string,
  app: string,
  system: System,
  { appId, depots }: SteamIds,
  { name, version }: AppFacts,
): Promise<string[]> {
  const [content, script] = [join(folder, system), join(folder, 'app_build.vdf')]
  // A macOS bundle holds links, which must stay as they were signed.
  await cp(app, content, { recursive: true, verbatimSymlinks: true })
  const depotBlocks = Object.entries(depots).flatMap(([depotSystem, id]) =>
    block(String(id), [
      ...block('FileMapping', [`"LocalPath" "${depotSystem}/*"`, '"DepotPath" "."', '"Recursive" "1"']),
      // With it, the game would run under its id without Steam's having started it.
      `"FileExclusion" "${depotSystem}/steam_appid.txt"`,
    ]),
  )
  const fields = [`"AppID" "${appId}"`, `"Desc" "${name} ${version}"`, '"ContentRoot" "./"', '"BuildOutput" "output/"']
  await writeFile(script, `${block('AppBuild', [...fields, ...block('Depots', depotBlocks)]).join('\n')}\n`)
  return [content, script]
}

function block(name: string, lines: readonly string[]): string[] {
  return [`"${name}"`, '{', ...lines.map((line) => `\t${line}`), '}']
}
