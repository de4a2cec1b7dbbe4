import { setTimeout } from 'node:timers/promises'
import * as v from 'valibot'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import type { ArgsOf, ResultOf, ServiceReply, Services } from '../../renderer/sim/hosting/services.ts'

interface Method<Args extends unknown[], Result> {
  /** A schema for each argument. `run` is called only with arguments that match. */
  readonly args: { readonly [Index in keyof Args]: v.GenericSchema<Args[Index]> }
  run(...args: Args): Result | Promise<Result>
  /** The longest that a quitting app waits for a call. Until it has ended, unless given. */
  readonly quitWaitMs?: number
}

/** A service as Electron or Deno provides it. */
export type Service<Name extends keyof Services> = {
  readonly [Key in keyof Services[Name]]: Method<ArgsOf<Services[Name][Key]>, ResultOf<Services[Name][Key]>>
}

export type ProvidedServices = { readonly [Name in keyof Services]?: Partial<Service<Name>> }

const serviceRequest = v.strictObject({ service: v.string(), method: v.string(), args: v.array(v.unknown()) })

export function refusal(reason: string): Error {
  return new Error(`The host refused a message: ${reason}.`)
}

/** The host's end of the channel, and the only way in which a page reaches anything outside itself. */
export class Dispatcher {
  readonly #methods = new Map<string, Method<unknown[], unknown>>()
  readonly #inProgress = new Map<Promise<unknown>, number | undefined>()

  constructor(services: ProvidedServices) {
    for (const [service, methods] of Object.entries(services)) {
      for (const [name, method] of Object.entries(methods ?? {}))
        this.#methods.set(`${service}.${name}`, method as never)
    }
  }

  /** Takes anything at all, and never rejects. */
  async answer(message: unknown): Promise<ServiceReply> {
    try {
      return { value: await this.#run(message) }
    } catch (error) {
      return { error: messageOf(error) }
    }
  }

  /** Resolves once the app may quit: when the calls in progress have ended. */
  async settled(): Promise<void> {
    await Promise.allSettled(
      Array.from(this.#inProgress, ([call, ms]) => (ms === undefined ? call : Promise.race([call, setTimeout(ms)]))),
    )
  }

  #run(message: unknown): Promise<unknown> {
    if (!v.is(serviceRequest, message)) throw refusal('its form is wrong')
    const method = this.#methods.get(`${message.service}.${message.method}`)
    if (!method) throw refusal('it names no method of this host')
    const { args } = message
    const isRight = args.length === method.args.length && method.args.every((schema, at) => v.is(schema, args[at]))
    if (!isRight) throw refusal(`the arguments of ${message.service}.${message.method} are wrong`)
    const call = Promise.resolve(method.run(...args))
    this.#inProgress.set(call, method.quitWaitMs)
    return call.finally(() => this.#inProgress.delete(call))
  }
}
