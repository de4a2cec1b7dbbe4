import type { AssetDeclaration } from './assets.ts'

/** A game's host module, with options. */
export interface HostOptions {
  /** Its path from the game's folder. Its default export is an object of functions, which may be async. */
  readonly module: string
  /** The seconds after which a call that has no reply gets an error. 10 unless given. */
  readonly timeout?: number
  /** The name of a function that is called before `setup`, and returns further assets as `HostAssets`. */
  readonly assets?: string
}

/** Assets from outside the game, such as those of mods. One with the name of a declared asset replaces that. */
export interface HostAssets {
  readonly assets: Readonly<Record<string, AssetDeclaration>>
  /** The files that those name, by path. They may also name the files of the game's own assets, and cannot replace one. */
  readonly files: Readonly<Record<string, Uint8Array>>
}

/**
 * Add to this to have `host.call` and `host.replies` typed:
 * `declare module 'evenstep' { interface HostModule { functions: typeof import('./host.ts').default } }`
 * A field `assets`, such as the type `mods/${string}`, adds to the names of the game's assets.
 */
// biome-ignore lint/suspicious/noEmptyInterface: a game augments it
export interface HostModule {}

// biome-ignore lint/suspicious/noExplicitAny: until a game names its module, any call passes
type HostFunctions = HostModule extends { functions: infer Named } ? Named : Record<string, (...args: any[]) => any>
export type HostAssetName<Otherwise> = HostModule extends { assets: infer Name extends string } ? Name : Otherwise
type HostFunctionName = keyof HostFunctions & string
type HostArgumentsOf<Name extends HostFunctionName> = HostFunctions[Name] extends (...args: infer Args) => unknown
  ? Args
  : never
type HostValueOf<Name extends HostFunctionName> = HostFunctions[Name] extends (...args: never) => infer Value
  ? Awaited<Value>
  : never

/** The outcome of one call: what the function returned, or why it did not. */
export type HostReply = {
  [Name in HostFunctionName]:
    | { readonly name: Name; readonly value: HostValueOf<Name>; readonly error: undefined }
    | { readonly name: Name; readonly value: undefined; readonly error: string }
}[HostFunctionName]

/** A game's way to its host module, which runs outside the page. */
export interface GameHost {
  /** Calls one of its functions with plain data. Every call gets one reply, in a later tick. */
  call<Name extends HostFunctionName>(name: Name, ...args: HostArgumentsOf<Name>): void
  /** The replies that have come since the last tick. They are recorded, as input is. */
  readonly replies: readonly HostReply[]
  /** The names of the assets that the host module supplied, and that loaded. */
  readonly assets: readonly HostAssetName<string>[]
}
