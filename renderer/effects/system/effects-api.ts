import type { Entity } from '../../sim/api/entity.ts'
import type { Shader } from '../shaders/define-shader.ts'

/** A light that an entity carries. Its radius grows with the entity's scale, and it fades with its opacity. */
export interface LightOptions {
  /** How far it reaches, in pixels. 200 unless given. */
  readonly radius?: number
  /** White unless given. */
  readonly colour?: string
  /** Multiplies the colour: from 0 to 8, and 1 unless given. */
  readonly intensity?: number
  /** The whole angle of its beam in radians, about the entity's own x axis. A full turn unless given. */
  readonly cone?: number
  /** With `true`, solid tiles and bodies block it. With 'static', only those that are static do. */
  readonly shadows?: boolean | 'static'
}

/** What `setAmbient` takes. */
export interface AmbientOptions {
  /** Lights this layer alone, and leaves what is behind it as it is. */
  readonly alone?: boolean
}

/** What `fadeTo` takes. */
export interface FadeOptions {
  /** For the way out and the way in together. 0.6 unless given. */
  readonly seconds?: number
  /** Black unless given. */
  readonly colour?: string
}

/** An entity's look, a layer, or the whole picture. */
export type ShaderTarget = Entity | { readonly layer: string } | 'picture'

/** Shaders by name. */
// biome-ignore lint/suspicious/noExplicitAny: each has uniforms of its own
export type Shaders = Readonly<Record<string, Shader<any>>>

/** What `context.use(effects)` gives. What a scene's code adds is removed when that scene is left. */
export interface Effects<Listed extends Shaders = Shaders> {
  /** Darkens a layer, and all that is behind it, to a colour. Lights brighten it again. `undefined` ends that. */
  setAmbient(layer: string, colour: string | undefined, options?: AmbientOptions): void
  /** Gives an entity a light, or changes the options that are given and keeps the rest. `undefined` takes it away. */
  setLight(entity: Entity, changes: LightOptions | undefined): void
  /** With `false`, light passes through the entity's body. */
  setCastsShadow(entity: Entity, casts: boolean): void
  /** Puts a shader on a target, or changes the uniforms that are given and keeps the rest. */
  setShader<Name extends keyof Listed & string>(
    target: ShaderTarget,
    name: Name,
    uniforms?: Partial<NonNullable<Listed[Name]['uniforms']>>,
  ): void
  removeShader(target: ShaderTarget, name: keyof Listed & string): void
  /** Fades the picture out, goes to the scene, and fades it in. */
  fadeTo(scene: string, options?: FadeOptions): void
  /** Stays in this scene after all: the picture fades in again from where it is. */
  cancelFade(): void
  /** Whether a fade is under way. */
  readonly fading: boolean
}
