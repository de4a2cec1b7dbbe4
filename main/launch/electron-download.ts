// Runs Electron's own installer, which checks its download against a checksum and then unpacks it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { scratchFolder } from '../scratch-folder.ts'

/** A download may be as slow as it likes, but one that brings nothing for this long is given up. */
const STALL_WAIT_S = 60
const REPORT_EVERY_S = 5
const MAX_TRIES = 3
const NO_ANSWER = `no answer for ${STALL_WAIT_S} s`
/** The failures that a further try would not mend: no connection, no such file, and silence. */
const UNREACHABLE = new RegExp(`fetch failed|Response code 4|${NO_ANSWER}`)

/** Fills dist/ in the folder of the `electron` package. Rejects with the reason if it cannot. */
export async function downloadElectron(folder: string): Promise<void> {
  console.error('Downloading Electron…')
  for (let tries = 1; ; tries++) {
    // The installer writes this last, and so it must not be there from an earlier time.
    rmSync(join(folder, 'path.txt'), { force: true })
    const reason = await runInstaller(folder)
    if (reason === undefined) return
    if (UNREACHABLE.test(reason)) throw new EvenstepError(`Electron's download is unreachable (${reason}).`)
    rmSync(join(folder, 'dist'), { recursive: true, force: true })
    if (tries === MAX_TRIES) throw new EvenstepError(`Electron's download failed ${MAX_TRIES} times (${reason}).`)
    console.error(`  It failed (${reason}). Trying again…`)
  }
}

/** Watches the files that the installer writes, to see whether it gets anywhere. Returns the reason of a failure. */
async function runInstaller(folder: string): Promise<string | undefined> {
  const scratch = scratchFolder()
  const installer = spawn(process.execPath, ['--no-warnings', join(folder, 'install.js')], {
    env: { ...process.env, ...proxyVariables(), TMPDIR: scratch.path, TEMP: scratch.path },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let printed = ''
  installer.stderr.on('data', (chunk) => {
    printed += chunk
  })
  const bytesNow = (): number => bytesIn(scratch.path) + bytesIn(join(folder, 'dist'))
  let bytes = bytesNow()
  let seconds = 0
  let deadlineS = STALL_WAIT_S
  const watch = setInterval(() => {
    const now = bytesNow()
    seconds++
    if (now !== bytes) deadlineS = seconds + STALL_WAIT_S
    bytes = now
    if (seconds % REPORT_EVERY_S === 0)
      console.error(bytes > 0 ? `  ${Math.round(bytes / 1e6)} MB` : `  No answer yet, after ${seconds} s`)
    if (seconds >= deadlineS) installer.kill()
  }, 1000)
  const [code] = await once(installer, 'close').finally(() => clearInterval(watch))
  scratch.remove()
  if (code === 0) return undefined
  // A progress bar or a line of source may come before the error.
  return installer.killed ? NO_ANSWER : (/\w*Error\b.*: .*/.exec(printed)?.[0].trim() ?? 'it gave no reason')
}

/** The installer uses a proxy only if it is told to, and does not know of npm's settings, which `npm run` passes on. */
function proxyVariables(): NodeJS.ProcessEnv {
  const first = (...names: string[]): string | undefined => names.map((name) => process.env[name]).find(Boolean)
  const plain = first('http_proxy', 'HTTP_PROXY', 'npm_config_proxy')
  const secure = first('https_proxy', 'HTTPS_PROXY', 'npm_config_https_proxy') ?? plain
  if (!secure) return {}
  const exceptions = first('no_proxy', 'NO_PROXY', 'npm_config_noproxy')
  return { ELECTRON_GET_USE_PROXY: 'true', http_proxy: plain, https_proxy: secure, no_proxy: exceptions }
}

function bytesIn(folder: string): number {
  try {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    return paths
      .map((path) => statSync(join(folder, path)))
      .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0)
  } catch {
    // The folder is not there yet, or a file has just been moved.
    return 0
  }
}
