import type { BodyType, Part } from '../../../physics-adapters/contract.ts'

/** A look under the picture, as plain data, for the inspector and `compare`. */
export interface Inspection {
  /** What the engine was given for each body. Its pose is in the picture, at `slot`. */
  readonly colliders: readonly {
    readonly slot: number
    readonly id: number
    readonly type: BodyType
    readonly sensor: boolean
    readonly asleep: boolean
    readonly parts: readonly Part[]
  }[]
  /** Where bodies that touch do so now, in the world. */
  readonly contacts: readonly {
    readonly x: number
    readonly y: number
    readonly normalX: number
    readonly normalY: number
  }[]
  /** Both anchors, in the world. */
  readonly joints: readonly {
    readonly type: string
    readonly from: readonly [number, number]
    readonly to: readonly [number, number]
  }[]
  readonly selected: InspectedEntity | undefined
  readonly entityCount: number
}

export interface InspectedEntity {
  readonly id: number
  readonly slot: number
  readonly name: string | undefined
  readonly tag: string | undefined
  /** What an edit may set, by field: x, y, angle, opacity and so on, and with a body vx, friction and so on. */
  readonly fields: Readonly<Record<string, number>>
}

export interface InspectionEdit {
  readonly id: number
  readonly field: string
  readonly value: number
}
