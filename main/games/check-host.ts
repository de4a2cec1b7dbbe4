import type { HostOptions } from '../../renderer/sim/api/host.ts'
import { options, text, within } from '../../renderer/sim/errors/check.ts'

const CALL = 'defineGame'
const DEFAULT_TIMEOUT_SECONDS = 10
const MAX_TIMEOUT_SECONDS = 86_400

export interface HostSettings {
  readonly module: string
  readonly timeoutSeconds: number
  readonly assets?: string
}

/** Checked here and not by `checkGame`, as no page starts the module. */
export function checkHost(host: HostOptions): HostSettings {
  options(CALL, 'host', host, ['module', 'timeout', 'assets'])
  return {
    module: text(CALL, 'host.module', host.module),
    timeoutSeconds: within(CALL, 'host.timeout', host.timeout ?? DEFAULT_TIMEOUT_SECONDS, 0.1, MAX_TIMEOUT_SECONDS),
    assets: host.assets === undefined ? undefined : text(CALL, 'host.assets', host.assets),
  }
}
