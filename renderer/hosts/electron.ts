import type { Host } from '../sim/hosting/host.ts'
import type { Bridge } from '../sim/hosting/services.ts'
import { hostOver, remoteCall } from './host-over.ts'

declare const evenstepBridge: Bridge

export function createHost(): Host {
  const host = hostOver(remoteCall(evenstepBridge.send), true)
  evenstepBridge.onClosing(() => host.quit?.())
  return host
}
