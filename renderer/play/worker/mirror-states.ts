// A game's `draw` runs in the page. It is given a copy of the state, in which each handle is a plain object that can be read.
import type { GameParts } from '../../sim/game/game-parts.ts'
import { attach, type Detached, detach, type Handle } from '../../sim/snapshot/detach.ts'
import { EntityHandle } from '../../sim/world/entity-handle.ts'
import type { States } from '../link/link.ts'

const READABLE = [
  ...(['x', 'y', 'angle', 'vx', 'vy', 'spin', 'width', 'height', 'scaleX', 'scaleY', 'opacity', 'depth'] as const),
  ...(['blend', 'shape', 'frame', 'animation', 'mass', 'asleep'] as const),
]

export function detachStates({ director, settings, world }: GameParts): Detached<States> | undefined {
  const { state, current, sceneState } = director
  if (!settings.behaviour.draw && !settings.scenes.get(current ?? '')?.draw) return undefined
  return detach('worker', { state, current, sceneState }, (handle: Handle) => {
    if (!(handle instanceof EntityHandle) || !handle.alive) return { alive: handle.alive }
    const character = world.characters.character(handle.slot)
    const emitter = world.particles.emitter(handle.slot)
    return {
      ...Object.fromEntries(READABLE.map((field) => [field, handle[field]])),
      alive: true,
      character: character && { grounded: character.grounded, airTime: character.airTime },
      emitter: emitter && { rate: emitter.rate, count: emitter.count },
    }
  })
}

export function mirrorStates(detached: Detached<States>): States {
  return attach(detached, (marker, copy) => {
    if (marker.kind === 'entity') return { ...marker, data: copy(marker.data, 'data') ?? {} }
    return marker.kind === 'joint' ? { ...marker, a: copy(marker.a, 'a'), b: copy(marker.b, 'b') } : marker
  })
}
