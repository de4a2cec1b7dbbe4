import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

/** A copy of an engine's build that no adapter has run, so that it is compiled for its own use alone. */
export function ownCopy<Module>(name: string): Promise<Module> {
  delete require.cache[require.resolve(name)]
  return import(`${import.meta.resolve(name)}?bare`)
}
