import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { app } from 'electron'
import type { Manifest } from './manifest.ts'

/**
 * Gives the app a data folder of its own, and returns it. Chromium's files go in a folder within, so that what is
 * left is small enough to back up or sync. Must be called before the app is ready.
 */
export function claimDataPath(manifest: Manifest): string {
  const chosen = app.commandLine.getSwitchValue('user-data-dir')
  const path = chosen ? resolve(chosen) : join(app.getPath('appData'), manifest.dataFolder)
  const profile = join(path, 'chromium')
  // Where Chromium cannot write its lock it takes another instance to be running, and the game would never open.
  const usable = isWritable(profile) ? profile : temporaryProfile()
  app.setPath('userData', usable)
  app.setPath('sessionData', usable)
  return path
}

function isWritable(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`)
  try {
    mkdirSync(folder, { recursive: true })
    writeFileSync(probe, 'probe')
    rmSync(probe)
    return true
  } catch {
    return false
  }
}

function temporaryProfile(): string {
  const folder = mkdtempSync(join(tmpdir(), 'evenstep-profile-'))
  app.on('quit', () => rmSync(folder, { recursive: true, force: true }))
  return folder
}
