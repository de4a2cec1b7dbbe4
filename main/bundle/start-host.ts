import { join, resolve } from 'node:path'
import type { HostOptions } from '../../renderer/sim/api/host.ts'
import type { BlockingHost } from '../../renderer/sim/hosting/host.ts'
import { checkHost } from '../games/check-host.ts'
import { startBlockingHost } from '../host-module/blocking/blocking-host.ts'
import type { HostConfig } from '../host-module/protocol.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { bundleHost, bundleOwn } from './bundle-host.ts'

/** Bundles a game's host module into `scratch`, for a run with no window. With no `data`, its data folder is empty. */
export async function prepareHost(
  host: HostOptions,
  gameFolder: string,
  data: string | undefined,
  scratch: string,
): Promise<HostConfig> {
  const { module, ...rest } = checkHost(host)
  const [bundle, dataFolder] = [join(scratch, 'host'), resolve(data ?? join(scratch, 'data'))]
  await bundleHost(module, resolve(gameFolder), bundle)
  return { ...rest, bundle, gameFolder: resolve(gameFolder), dataFolder }
}

/** The same, and runs it under Node. */
export async function startHost(
  host: HostOptions,
  gameFolder: string,
  data: string | undefined,
): Promise<BlockingHost> {
  const scratch = scratchFolder()
  try {
    const script = join(scratch.path, 'thread.mjs')
    const config = await prepareHost(host, gameFolder, data, scratch.path)
    await bundleOwn('main/host-module/blocking/thread.ts', script)
    const { call, stop } = await startBlockingHost(script, config)
    return {
      call,
      stop() {
        stop()
        scratch.remove()
      },
    }
  } catch (error) {
    scratch.remove()
    throw error
  }
}
