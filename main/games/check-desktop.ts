// These options are checked when a game is built, and not by `checkGame`, so that no page carries the checks.
import { flag, list, options, refuse, text, whole } from '../../renderer/sim/errors/check.ts'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import type { GameSettings } from '../../renderer/sim/settings/settings.ts'

const CALL = 'defineGame'
const SIZES = ['width', 'height', 'minWidth', 'minHeight', 'maxWidth', 'maxHeight']
const FLAGS = ['fullscreen', 'fullscreenable', 'resizable', 'maximizable', 'minimizable', 'frame', 'alwaysOnTop']
const MAX_SIDE_PX = 16_384
const STEAM_OVERLAY_SWITCHES = ['in-process-gpu', 'disable-direct-composition']
const UNSAFE_SWITCH = /sandbox|^(disable-web-security|single-process|no-zygote|host-(resolver-)?rules|proxy-.*)$/
const ORIGIN = /^((https|wss):\/\/[a-z0-9.-]+|(http|ws):\/\/(localhost|127\.0\.0\.1))(:\d+)?$/

/** Every switch that a game asks for, as a name and perhaps a value. Throws if its `desktop` is wrong. */
export function checkDesktop({ desktop }: GameSettings): [name: string, value?: string][] {
  options(CALL, 'desktop', desktop, ['window', 'switches', 'steamOverlay'])
  const { window = {}, switches = [], steamOverlay = false } = desktop
  options(CALL, 'desktop.window', window, [...SIZES, ...FLAGS])
  for (const [key, value] of Object.entries(window)) {
    if (value === undefined) continue
    if (SIZES.includes(key)) whole(CALL, `desktop.window.${key}`, value, 1, MAX_SIDE_PX)
    else flag(CALL, `desktop.window.${key}`, value)
  }
  const overlay = flag(CALL, 'desktop.steamOverlay', steamOverlay) ? STEAM_OVERLAY_SWITCHES : []
  return [...overlay, ...list(CALL, 'desktop.switches', switches)].map((given) => {
    const [, name, value] =
      /^(?:--)?([a-z][a-z0-9_-]*)(?:=(.*))?$/.exec(text(CALL, 'desktop.switches', given)) ??
      refuse(CALL, 'desktop.switches', "a switch such as 'name' or 'name=value'", given)
    if (UNSAFE_SWITCH.test(name)) {
      const wayOut = "Name servers in 'origins', and use a host module for the rest."
      throw new EvenstepError(
        `${CALL}: desktop.switches may not hold '${name}', which would unlock the page. ${wayOut}`,
      )
    }
    return value === undefined ? [name] : [name, value]
  })
}

/** The origins that a game's page may reach, each as a browser writes it. */
export function checkOrigins({ origins }: GameSettings): string[] {
  return list(CALL, 'origins', origins).map((given) => {
    const url = URL.canParse(text(CALL, 'origins', given)) ? new URL(given as string) : undefined
    if (url && ORIGIN.test(url.origin) && url.href === `${url.origin}/`) return url.origin
    const needs = "origins such as 'https://scores.example.com', with no path or wildcard (http only for localhost)"
    return refuse(CALL, 'origins', needs, given)
  })
}
