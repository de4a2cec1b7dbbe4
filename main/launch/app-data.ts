import { homedir } from 'node:os'
import { join } from 'node:path'
import process from 'node:process'

/** The user's folder for application data: the one that Electron calls `appData`. */
export function appDataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
}
