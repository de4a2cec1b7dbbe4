import { oneOf, record } from '../../sim/errors/check.ts'
import type { CheckedShader, Uniforms } from '../shaders/define-shader.ts'
import { MAX_UNIFORMS, type UniformValue, writeUniform } from '../shaders/uniforms.ts'
import { Tracked } from './tracked.ts'

/** An entity's slot, a layer's name, or null for the picture. */
export type TargetKey = number | string | null

/** The schema of a shader on a target in a saved game. */
export interface SavedShaderUse {
  readonly target: TargetKey
  readonly name: string
  /** Only those that the game has set, so that the others follow the shader's definition when that is edited. */
  readonly uniforms: Uniforms
  readonly inScene: boolean
}

export interface ShaderUse extends SavedShaderUse {
  readonly uniforms: Record<string, UniformValue>
  readonly tracked: Tracked
}

const checked = new Float64Array(4 * MAX_UNIFORMS)

/** Which shaders are on which targets, and their uniforms. */
export class ShaderUses {
  /** Each target's are in the order in which the game listed its shaders. */
  byTarget: Map<TargetKey, ShaderUse[]> = new Map()
  /** Rises when one is added or removed. */
  revision: number = 0
  private readonly shaders: ReadonlyMap<string, CheckedShader>
  private readonly names: readonly string[]

  constructor(shaders: ReadonlyMap<string, CheckedShader>) {
    this.shaders = shaders
    this.names = [...shaders.keys()]
  }

  /** Changes nothing if it throws. */
  set(call: string, target: TargetKey, name: string, uniforms: unknown, inScene: boolean): void {
    const { fields } = this.shaders.get(oneOf(call, 'shader', name, this.names)) as CheckedShader
    const given = record(call, 'uniforms', uniforms) as Record<string, UniformValue | undefined>
    for (const key in given) {
      const field = fields.find((each) => each.name === key)
      if (!field)
        oneOf(
          call,
          `uniform of '${name}'`,
          key,
          fields.map((each) => each.name),
        )
      else if (given[key] !== undefined) writeUniform(call, field, given[key], checked)
    }
    const use = this.find(target, name) ?? this.add(target, name, inScene, undefined)
    for (const { name: key, offset, length } of fields) {
      const value = Object.hasOwn(given, key) ? given[key] : undefined
      if (value === undefined) continue
      use.uniforms[key] = typeof value === 'object' ? [...value] : value
      for (let at = offset; at < offset + length; at++) use.tracked.values[at] = checked[at]
    }
  }

  remove(call: string, target: TargetKey, name: string): void {
    oneOf(call, 'shader', name, this.names)
    if (this.find(target, name)) this.keepOnly(target, (use) => use.name !== name)
  }

  removeTarget(target: TargetKey): void {
    if (this.byTarget.delete(target)) this.revision++
  }

  leaveScene(): void {
    for (const target of [...this.byTarget.keys()]) this.keepOnly(target, ({ inScene }) => !inScene)
  }

  save(): SavedShaderUse[] {
    const all = [...this.byTarget.values()].flat()
    return all.map(({ target, name, uniforms, inScene }) => ({ target, name, uniforms: { ...uniforms }, inScene }))
  }

  /** Passes over a shader or a uniform that the game no longer has, or whose type has changed. */
  load(saved: readonly SavedShaderUse[], interpolated: boolean): void {
    const before = this.byTarget
    this.byTarget = new Map()
    this.revision++
    for (const { target, name, uniforms, inScene } of saved) {
      const shader = this.shaders.get(name)
      if (!shader) continue
      const same = interpolated ? before.get(target)?.find((use) => use.name === name) : undefined
      this.add(target, name, inScene, same?.tracked)
      const kept = shader.fields.filter(({ name: key, initial }) => typeOf(uniforms[key]) === typeOf(initial))
      const values = Object.fromEntries(kept.map(({ name: key }) => [key, uniforms[key]]))
      this.set(`the saved shader '${name}'`, target, name, values, inScene)
    }
  }

  private find(target: TargetKey, name: string): ShaderUse | undefined {
    return this.byTarget.get(target)?.find((use) => use.name === name)
  }

  private add(target: TargetKey, name: string, inScene: boolean, before: Tracked | undefined): ShaderUse {
    const { fields, length } = this.shaders.get(name) as CheckedShader
    const use = { target, name, inScene, uniforms: {}, tracked: new Tracked(length, before) }
    for (const field of fields) writeUniform(name, field, field.initial, use.tracked.values)
    const uses = [...(this.byTarget.get(target) ?? []), use]
    this.byTarget.set(
      target,
      uses.sort((a, b) => this.names.indexOf(a.name) - this.names.indexOf(b.name)),
    )
    this.revision++
    return use
  }

  private keepOnly(target: TargetKey, keeps: (use: ShaderUse) => boolean): void {
    const kept = this.byTarget.get(target)?.filter(keeps) ?? []
    if (kept.length > 0) this.byTarget.set(target, kept)
    else this.byTarget.delete(target)
    this.revision++
  }
}

function typeOf(value: unknown): string | number {
  return Array.isArray(value) ? value.length : typeof value
}
