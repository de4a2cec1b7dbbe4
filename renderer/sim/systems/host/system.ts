import type { GameHost, HostReply } from '../../api/host.ts'
import type { Core, Message } from '../../core/world/core.ts'
import { defineCoreSystem } from '../../core/world/core-system.ts'
import { text } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { MAX_HOST_DATA_MB } from '../../hosting/services.ts'
import { decodeHostData, encodeHostData, HOST_CHANNEL, type HostAnswer, type HostCall } from './host-data.ts'

const NONE: readonly never[] = Object.freeze([])

/** A game's `host`. Calls go out and replies come in as input, so it has nothing to save. */
export const hostSystem = defineCoreSystem<GameHost>({ name: 'host', setup: createGameHost })

function createGameHost(core: Core): GameHost {
  let decoded: readonly Message[] | undefined
  let replies: readonly HostReply[] = NONE
  return {
    assets: Object.freeze([...(core.assets.fromHost?.paths.keys() ?? [])]),
    call(name, ...args) {
      const call = `host.call '${text('host.call', 'name', name)}'`
      if (!core.settings.host) throw new EvenstepError(`${call}: the game has no host module. Give defineGame a host.`)
      const sent: HostCall = { name, args: encodeHostData(call, 'args', args, MAX_HOST_DATA_MB) }
      core.origin.callbacks.send?.(HOST_CHANNEL, sent)
    },
    get replies() {
      if (core.messages.length === 0) return NONE
      if (decoded !== core.messages) replies = core.messages.filter(isForHost).map(replyIn)
      decoded = core.messages
      return replies
    },
  }
}

function isForHost({ channel }: Message): boolean {
  return channel === HOST_CHANNEL
}

function replyIn({ data }: Message): HostReply {
  const { name, value, error } = data as HostAnswer
  return { name, value: value === undefined ? undefined : decodeHostData(value), error } as HostReply
}
