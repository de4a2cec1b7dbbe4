import { execFile, spawn } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { type Display, openDisplay, openVirtualDisplay } from '../../main/launch/display.ts'

export interface Desktop extends Display {
  /** Sends real input and window commands, and returns what it printed. */
  xdotool(...args: (string | number)[]): Promise<string>
}

/** On Linux a display of the test's own, so that its windows take no focus from each other or from the user. */
export function openTestDisplay(): Promise<Display> {
  return process.platform === 'linux' ? openVirtualDisplay() : openDisplay()
}

/** Runs xdotool on the display that the environment names. */
export function xdotoolWith(env: NodeJS.ProcessEnv): Desktop['xdotool'] {
  return async (...args) =>
    (await promisify(execFile)('xdotool', args.map(String), { env, timeout: 60_000 })).stdout.trim()
}

/** A virtual display with a window manager, without which no window can be minimised or fill the screen. */
export async function openDesktop(): Promise<Desktop> {
  const display = await openVirtualDisplay()
  const xdotool = xdotoolWith(display.env)
  // It ends with its display.
  const manager = spawn('openbox', { env: display.env, stdio: 'ignore' })
  let failure: Error | undefined
  manager.on('error', (error) => {
    failure = error
  })
  const hasManager = (): Promise<boolean> =>
    xdotool('get_num_desktops').then(Boolean, (error) => {
      if (error.code === 'ENOENT' || failure) throw failure ?? error
      return false
    })
  while (!(await hasManager())) await setTimeout(50)
  return { ...display, xdotool }
}
