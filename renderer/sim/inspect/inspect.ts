import { cos, sin } from '../../../math/portable-math.ts'
import type { SlottedEntity } from '../core/entities/entity-table.ts'
import type { Core } from '../core/world/core.ts'
import type { Pair } from '../errors/check.ts'
import { editableFields, entityWithId } from '../game/edit-entity.ts'
import { anchorOf } from '../picture/anchor.ts'
import { BLENDED_POSE, blendPose, LAST_TICK } from '../picture/blend.ts'
import { ALL_LAYERS } from '../systems/physics/collision-layers.ts'
import { DETAIL } from '../systems/physics/contact-events.ts'
import { physicsSystem } from '../systems/physics/system.ts'
import type { Inspection } from './inspection.ts'

/** An entity by its id, or whatever is at a point of the screen. */
export type Selection = { readonly id: number } | { readonly x: number; readonly y: number }

/** Small things and text are picked from this many pixels away. */
const REACH_PX = 4

export function inspect(core: Core, selection: Selection | undefined): Inspection {
  const { bodies, joints } = core.use(physicsSystem)
  const { poses } = core.picture
  const entities = core.entities.all
  const inWorld = (slot: number, [x, y]: Pair): Pair => {
    if (slot < 0) return [x, y]
    const [originX, originY, angle] = poses.subarray(3 * slot, 3 * slot + 3)
    return [originX + x * cos(angle) - y * sin(angle), originY + x * sin(angle) + y * cos(angle)]
  }
  const detail = new Float64Array(DETAIL)
  const chosen = selection && ('id' in selection ? entityWithId(core, selection.id) : entityAt(core, selection))
  return {
    entityCount: entities.length,
    colliders: entities.flatMap(({ slot, id, asleep }) => {
      const body = bodies.all[slot]
      return body
        ? { slot, id, asleep, sensor: body.sensor, type: body.description.type, parts: body.description.parts }
        : []
    }),
    contacts: entities.flatMap(({ slot }) =>
      bodies.tracker.partners(slot).flatMap((other) => {
        if (other < slot || bodies.space.gap(slot, other, detail) === Number.POSITIVE_INFINITY) return []
        return { x: detail[0], y: detail[1], normalX: detail[2], normalY: detail[3] }
      }),
    ),
    joints: joints.all.map(({ description: joint }) => ({
      type: joint.type,
      from: joint.type === 'drag' ? joint.target : inWorld(joint.a, joint.anchorA),
      to: inWorld(joint.b, joint.anchorB),
    })),
    selected: chosen && {
      id: chosen.id,
      slot: chosen.slot,
      name: chosen.name,
      tag: chosen.tag,
      fields: editableFields(core, chosen),
    },
  }
}

/** The body at a point of the screen, or else the smallest picture there. */
function entityAt(core: Core, point: { x: number; y: number }): SlottedEntity | undefined {
  const { picture, settings } = core
  const { camera } = core.context
  const { all, space } = core.use(physicsSystem).bodies
  const filter = { mask: ALL_LAYERS, sensors: true, ignore: -1 }
  const bodies = space.overlapping([], ...camera.toWorld(point.x, point.y), 0, filter)
  const pose = new Float64Array(BLENDED_POSE)
  let found: SlottedEntity | undefined
  let leastArea = Number.POSITIVE_INFINITY
  for (const entity of core.entities.all) {
    const { slot } = entity
    const appearance = picture.appearances[slot]
    blendPose(picture, slot, LAST_TICK, pose)
    const [width, height] = [Math.abs(pose[3] * pose[5]), Math.abs(pose[4] * pose[6])]
    let hit = bodies.includes(slot)
    if (!hit && appearance && !(all[slot] && appearance.content.kind === 'shape')) {
      const { layer, content } = appearance
      const [x, y] = (layer.fixed ? [point.x, point.y] : camera.toWorld(point.x, point.y)).map((along, axis) => {
        const home = settings.size[axis] / 2
        const scrolled = home + (picture.camera[axis] - home) * layer.parallax[axis]
        return (layer.fixed ? along : along + scrolled - (axis === 0 ? camera.x : camera.y)) - pose[axis]
      })
      const anchor = content.kind === 'image' ? anchorOf(content, picture.frames[slot]) : [0.5, 0.5]
      const across = x * cos(pose[2]) + y * sin(pose[2]) + (anchor[0] - 0.5) * width
      const down = y * cos(pose[2]) - x * sin(pose[2]) + (anchor[1] - 0.5) * height
      hit = Math.abs(across) <= width / 2 + REACH_PX && Math.abs(down) <= height / 2 + REACH_PX
    }
    if (!hit || width * height > leastArea) continue
    found = entity
    leastArea = width * height
  }
  return found
}
