import type { EntityData } from '../api/entity.ts'
import { FieldHandle } from '../systems/fields/fields.ts'
import { JointHandle } from '../systems/physics/joints.ts'
import { EntityHandle } from '../world/entity-handle.ts'
import { copyGraph } from './graph.ts'

/** What stands for a handle in a detached copy. `slot` is −1 for one that was removed. */
export type Marker =
  | EntityMarker
  | { readonly kind: 'joint'; readonly id: number; readonly a: EntityMarker; readonly b: EntityMarker | undefined }
  | { readonly kind: 'field'; readonly id: number }

export interface EntityMarker {
  readonly kind: 'entity'
  readonly id: number
  readonly slot: number
  readonly name: string | undefined
  readonly tag: string | undefined
  readonly data: EntityData | undefined
}

/** A copy that holds no handle. Its markers are told from the game's own objects by being in `markers`. */
export interface Detached<Value> {
  readonly value: Value
  readonly markers: readonly Marker[]
  readonly bytes: number
}

export type Handle = EntityHandle | JointHandle | FieldHandle

/** `more` gives further facts to put in a handle's marker. */
export function detach<Value>(call: string, root: Value, more?: (handle: Handle) => object): Detached<Value> {
  const markers: Marker[] = []
  const { value, bytes } = copyGraph(call, root, (handle, copy) => {
    let marker: Marker
    if (handle instanceof EntityHandle) {
      const { id, slot, name, tag } = handle
      marker = { kind: 'entity', id, slot, name, tag, data: copy(handle.ownData, 'data') }
    } else if (handle instanceof JointHandle) {
      const [a, b] = [copy(handle.a, 'a'), copy(handle.b, 'b')] as unknown as EntityMarker[]
      marker = { kind: 'joint', id: handle.id, a, b }
    } else if (handle instanceof FieldHandle) marker = { kind: 'field', id: handle.id }
    else return undefined
    if (more) Object.assign(marker, more(handle))
    markers.push(marker)
    return marker
  })
  return { value, markers, bytes }
}

/** A fresh copy, with what `revive` makes of each marker in its place. */
export function attach<Value>(
  detached: Detached<Value>,
  revive: (marker: Marker, copy: <Part>(part: Part, key: string) => Part) => object,
): Value {
  const markers = new Set<object>(detached.markers)
  const replace: Parameters<typeof copyGraph>[2] = (value, copy) =>
    markers.has(value) ? revive(value as Marker, copy) : undefined
  return copyGraph('restoring', detached.value, replace).value
}
