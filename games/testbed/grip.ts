import type { Context, Entity, Joint } from 'evenstep'

/** How far from the pointer a piece may be, in pixels of the screen, and still be picked up. */
const REACH = 12
/** On an engine with no drag joint, a held piece closes its distance to the pointer at this rate, in 1/s. */
const FOLLOW_RATE = 12

/** A piece that the pointer holds. */
export interface Grip {
  readonly piece: Entity
  readonly joint: Joint | undefined
}

export function grab({ world, input, camera }: Context): Grip | undefined {
  const at = [input.pointer.x, input.pointer.y] as const
  const near = [...world.query({ at }), ...world.query({ at, shape: { circle: REACH / camera.zoom } })]
  const piece = near.find(({ tag }) => tag === 'piece')
  return piece && { piece, joint: world.can('drag joints') ? world.joint({ type: 'drag', a: piece, at }) : undefined }
}

/** Returns the grip for as long as it lasts. */
export function pull({ input }: Context, grip: Grip): Grip | undefined {
  const { piece, joint } = grip
  const { x, y, down } = input.pointer
  if (!piece.alive) return undefined
  if (!down) return letGo(grip)
  if (joint) joint.set({ target: [x, y] })
  else {
    piece.vx = FOLLOW_RATE * (x - piece.x)
    piece.vy = FOLLOW_RATE * (y - piece.y)
  }
  return grip
}

function letGo({ joint }: Grip): undefined {
  joint?.remove()
}
