// Windows' own Node under Wine, on which the long tests run the command.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram } from '../../main/launch/find-program.ts'
import { installFromConda } from './conda.ts'
import { announce, CACHE, run } from './run.ts'

const NODE = 'nodejs=22.22.2'
const COMPILER = 'x86_64-w64-mingw32-gcc-win32'
const PREFIX = join(CACHE, 'wine')
/** Written last, so that a set-up that was cut short is done again. */
const READY_FILE = join(PREFIX, 'ready')
const RANDOM_LIBRARY = join(PREFIX, 'drive_c', 'windows', 'system32', 'bcryptprimitives.dll')
/** Rust's standard library, and so Rolldown, imports this function. Wine 8 has only the older one. */
const RANDOM_SOURCE = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, (ULONG)size); }
`

export const WINDOWS_NODE: string = join(CACHE, 'windows-node', 'node.exe')

export const WINE_ENV: Readonly<Record<string, string>> = {
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // Wine would offer to download .NET and a browser engine, and add entries to the desktop's menu.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  // Wine reads the names of files in the locale's encoding.
  LC_ALL: 'C.UTF-8',
}

/** Debian's packages that are still to be installed. */
export function missingWinePackages(): string[] {
  return [
    ...(findProgram('wine') ? [] : ['wine', 'wine64']),
    ...(findProgram(COMPILER) || existsSync(READY_FILE) ? [] : ['gcc-mingw-w64-x86-64-win32']),
  ]
}

export function hasWindowsNode(): boolean {
  return Boolean(findProgram('wine')) && existsSync(WINDOWS_NODE) && existsSync(READY_FILE)
}

/** Throws the reason if it cannot be had. */
export function setUpWindowsNode(): void {
  if (!existsSync(WINDOWS_NODE)) installFromConda(join(WINDOWS_NODE, '..'), NODE, '--platform', 'win-64')
  if (existsSync(READY_FILE)) return
  announce('Setting up Wine as Windows 10')
  mkdirSync(PREFIX, { recursive: true })
  // With no pipes, which Wine's server would inherit and hold open.
  const { status, error } = spawnSync('wine', ['winecfg', '-v', 'win10'], {
    env: { ...process.env, ...WINE_ENV },
    stdio: 'ignore',
  })
  if (status !== 0) throw new Error(`winecfg failed: ${error?.message ?? `it exited with ${status}`}`)
  if (!existsSync(RANDOM_LIBRARY)) {
    writeFileSync(join(PREFIX, 'random.c'), RANDOM_SOURCE)
    run(COMPILER, ['-shared', '-o', RANDOM_LIBRARY, 'random.c', '-ladvapi32'], PREFIX)
  }
  writeFileSync(READY_FILE, '')
}
