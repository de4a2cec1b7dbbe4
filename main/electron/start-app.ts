import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, Menu, session } from 'electron'
import { type DataFolder, openDataFolder } from '../services/data-folder.ts'
import type { ProvidedServices } from '../services/dispatcher.ts'
import type { Log } from '../storage/log-file.ts'
import { declareAppScheme, serveAppScheme } from './app-scheme.ts'
import { claimDataPath } from './data-path.ts'
import { lockDownApp, lockDownSession } from './lock-down.ts'
import type { Manifest } from './manifest.ts'
import { openWindow } from './window.ts'

/** `furtherServices` gives those that only some apps have. */
export function startApp(furtherServices: (manifest: Manifest, data: DataFolder) => ProvidedServices): void {
  const appFolder = app.getAppPath()
  const manifest: Manifest = JSON.parse(readFileSync(join(appFolder, 'manifest.json'), 'utf8'))
  const dataPath = claimDataPath(manifest)
  if (!app.requestSingleInstanceLock()) {
    console.log(`${manifest.title} is already running.`)
    app.exit(0)
    return
  }

  const echo: Log = (level, message) => level !== 'info' && console.log(message)
  const data = openDataFolder(dataPath, manifest.games, manifest.development && !manifest.task ? echo : undefined)
  process.on('uncaughtException', (error) => data.log('error', error.stack ?? String(error)))
  // The terminal that started the game may close before it does.
  process.stdout.on('error', () => {})
  declareAppScheme()
  const { switches = [], origins = [] } = manifest
  for (const entry of switches) app.commandLine.appendSwitch(...entry)
  lockDownApp(origins)
  // Without its application menu, macOS has no Cmd+Q, and without an Edit menu no pasting into a text field.
  Menu.setApplicationMenu(
    process.platform === 'darwin' ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]) : null,
  )

  app
    .whenReady()
    .then(() => {
      lockDownSession(session.defaultSession, origins)
      serveAppScheme(appFolder, manifest)
      const window = openWindow(appFolder, manifest, data, furtherServices(manifest, data))
      data.log('info', `${manifest.title} ${app.getVersion()} started on Electron ${process.versions.electron}.`)
      app.on('second-instance', () => {
        if (window.isDestroyed()) return
        if (window.isMinimized()) window.restore()
        window.focus()
      })
    })
    .catch((error: Error) => {
      data.log('error', error.stack ?? String(error))
      app.exit(1)
    })
}
