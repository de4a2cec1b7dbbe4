// The process in which a game's host module runs: under Node, Deno or Electron's utility process.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import process from 'node:process'
import { pathToFileURL } from 'node:url'
import type { ParentPort } from 'electron'
import { messageOf } from '../../../renderer/sim/errors/evenstep-error.ts'
import { show, suggest } from '../../../renderer/sim/errors/wording.ts'
import { MAX_HOST_ASSETS_MB, MAX_HOST_DATA_MB } from '../../../renderer/sim/hosting/services.ts'
import { decodeHostData, encodeHostData } from '../../../renderer/sim/systems/host/host-data.ts'
import { CONFIG_VARIABLE, type FromHost, type HostConfig, MODULE_FILE, type ToHost } from '../protocol.ts'

const MAX_ERROR_LENGTH = 4096

const config: HostConfig = JSON.parse(process.env[CONFIG_VARIABLE] as string)
const { parentPort } = process as { parentPort?: ParentPort }
let loading: Promise<Record<string, unknown>> | undefined

async function load(): Promise<Record<string, unknown>> {
  // Where it cannot be made, only the functions that write there should fail.
  await mkdir(config.dataFolder, { recursive: true }).catch(() => {})
  const module = await import(pathToFileURL(join(config.bundle, MODULE_FILE)).href).catch((error) => {
    throw new Error(`The host module could not be loaded: ${messageOf(error)}`)
  })
  if (typeof module.default === 'object' && module.default !== null) return module.default
  throw new Error('The host module exports no functions. End it with: export default { … }')
}

async function run(name: string, args: string): Promise<string> {
  loading ??= load()
  const functions = await loading
  const names = Object.keys(functions).filter((key) => typeof functions[key] === 'function')
  if (!names.includes(name)) throw new Error(`The host module has no function ${show(name)}. ${suggest(name, names)}`)
  const value = await Reflect.apply(functions[name] as () => unknown, functions, decodeHostData(args) as unknown[])
  const maxMb = name === config.assets ? MAX_HOST_ASSETS_MB : MAX_HOST_DATA_MB
  return encodeHostData(`The reply of ${show(name)}`, 'value', value, maxMb)
}

async function answer({ id, name, args = '' }: ToHost): Promise<void> {
  const reply: FromHost = await (name === undefined ? Promise.resolve('') : run(name, args)).then(
    (value) => ({ id, value }),
    (error) => ({ id, error: messageOf(error).slice(0, MAX_ERROR_LENGTH) || 'It threw with no message.' }),
  )
  if (parentPort) parentPort.postMessage(reply)
  else process.send?.(reply)
}

// An error in a timer or a stray promise belongs to no call. It is logged, and the module keeps its state.
for (const event of ['uncaughtException', 'unhandledRejection']) {
  process.on(event, (error) => console.error(`In the host module: ${error?.stack ?? error}`))
}
if (parentPort) parentPort.on('message', ({ data }) => answer(data))
else process.on('message', answer).on('disconnect', () => process.exit())
