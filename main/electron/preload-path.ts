import { openSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

/**
 * Under Linux's C locale, in which Steam starts games, Electron loses a preload whose path is not ASCII. The path then
 * goes through a descriptor of the folder, which stays open for as long as the app runs.
 */
export function preloadPath(appFolder: string): string {
  const isAtRisk = process.platform === 'linux' && /[^ -~]/.test(appFolder)
  const parent = isAtRisk ? `/proc/self/fd/${openSync(dirname(appFolder), 'r')}` : dirname(appFolder)
  return join(parent, basename(appFolder), 'preload', 'index.cjs')
}
