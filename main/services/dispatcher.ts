import * as v from 'valibot'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import type { ArgsOf, ResultOf, ServiceReply, Services } from '../../renderer/sim/hosting/services.ts'

interface Method<Args extends unknown[], Result> {
  /** A schema for each argument. `run` is called only with arguments that match. */
  readonly args: { readonly [Index in keyof Args]: v.GenericSchema<Args[Index]> }
  run(...args: Args): Result | Promise<Result>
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
  readonly #inProgress = new Set<Promise<ServiceReply>>()

  constructor(services: ProvidedServices) {
    for (const [service, methods] of Object.entries(services)) {
      for (const [name, method] of Object.entries(methods ?? {}))
        this.#methods.set(`${service}.${name}`, method as never)
    }
  }

  /** Takes anything at all, and never rejects. */
  answer(message: unknown): Promise<ServiceReply> {
    const reply = this.#run(message)
      .then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      )
      .finally(() => this.#inProgress.delete(reply))
    this.#inProgress.add(reply)
    return reply
  }

  /** Resolves once every call that is in progress has ended. */
  async settled(): Promise<void> {
    await Promise.all(this.#inProgress)
  }

  async #run(message: unknown): Promise<unknown> {
    if (!v.is(serviceRequest, message)) throw refusal('its form is wrong')
    const method = this.#methods.get(`${message.service}.${message.method}`)
    if (!method) throw refusal('it names no method of this host')
    const { args } = message
    const isRight = args.length === method.args.length && method.args.every((schema, at) => v.is(schema, args[at]))
    if (!isRight) throw refusal(`the arguments of ${message.service}.${message.method} are wrong`)
    return method.run(...args)
  }
}
