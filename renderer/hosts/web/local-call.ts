import type { ArgsOf, Call, ResultOf, Services } from '../../sim/hosting/services.ts'

/** The methods of a service that a page can do by itself. */
export type LocalService<Name extends keyof Services> = {
  [Method in keyof Services[Name]]?: (
    ...args: ArgsOf<Services[Name][Method]>
  ) => ResultOf<Services[Name][Method]> | Promise<ResultOf<Services[Name][Method]>>
}

/** A channel that runs these methods in the page, at once, and passes every other call on. */
export function localCall(services: { [Name in keyof Services]?: LocalService<Name> }, otherwise: Call): Call {
  return async (service, method, args) => {
    const run = (services[service] as Record<string, (...args: unknown[]) => never> | undefined)?.[method]
    return run ? run(...args) : otherwise(service, method, args)
  }
}
