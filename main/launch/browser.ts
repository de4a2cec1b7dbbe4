import { existsSync } from 'node:fs'
import { join } from 'node:path'
import process from 'node:process'
import { findProgram } from './find-program.ts'

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'brave']

/** A browser of Chromium's family, which can show a page as a plain window. EVENSTEP_BROWSER names another. */
export function findBrowser(): string | undefined {
  return process.env.EVENSTEP_BROWSER || (findProgram(...PROGRAMS) ?? usualPlaces().find((file) => existsSync(file)))
}

/** Starts a browser with a profile of its own, so that it is a process of its own, and ends with its window. */
export function browserArguments(profile: string): string[] {
  return [
    `--user-data-dir=${profile}`,
    '--no-first-run',
    '--no-default-browser-check',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--autoplay-policy=no-user-gesture-required',
    ...sandboxArguments(),
  ]
}

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export function sandboxArguments(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}

function usualPlaces(): string[] {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    )
  }
  const roots = ['ProgramFiles', 'ProgramFiles(x86)', 'LocalAppData'].flatMap((name) => process.env[name] ?? [])
  const programs = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']
  return programs.flatMap((program) => roots.map((root) => join(root, program)))
}
