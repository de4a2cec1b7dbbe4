import { type Entity, type Joint, math, type World } from 'evenstep'

type Point = readonly [number, number]

const BODY = { friction: 0.6, spinDamping: 1, layer: 'rider', collidesWith: ['default', 'bridge'] }

export interface Ragdoll {
  head: Entity
  torso: Entity
  /** What keeps it in its seat. */
  holds: Joint[]
}

/** Ten pinned parts, sitting in the car with their hands on its wheel. */
export function spawnRagdoll(world: World, seat: Entity): Ragdoll {
  const at = (x: number, y: number): Point => [seat.x + x, seat.y + y]
  const bone = ([fromX, fromY]: Point, [toX, toY]: Point, width: number, fill: string, depth: number): Entity =>
    world.spawn({
      tag: 'car',
      x: (fromX + toX) / 2,
      y: (fromY + toY) / 2,
      angle: math.atan2(toY - fromY, toX - fromX),
      depth,
      shape: { capsule: [math.hypot(toX - fromX, toY - fromY) + width, width] },
      body: { ...BODY, density: 0.4 },
      look: { fill, stroke: '#2b2a3d', lineWidth: 1.2 },
    })
  const pin = (a: Entity, b: Entity, where: Point, limits?: Point): Joint =>
    world.joint({ type: 'pin', a, b, at: where, limits })

  const [hip, shoulder] = [at(-10, -6), at(-12, -30)]
  const torso = bone(hip, shoulder, 15, '#3f7be0', 1.2)
  const [x, y] = at(-11, -46)
  const look = { image: 'head', size: [26, 26] } as const
  const head = world.spawn({
    tag: 'car',
    x,
    y,
    depth: 1.3,
    shape: { circle: 11 },
    body: { ...BODY, density: 0.2 },
    look,
  })
  pin(torso, head, at(-12, -36), [-0.35, 0.35])
  const holds = [pin(seat, torso, hip, [-0.25, 0.35])]

  for (const [shift, colour, depth] of [
    [2, '#2f5cb0', 1.1],
    [0, '#5b93f0', 1.4],
  ] as const) {
    const [elbow, hand, knee, foot] = [
      at(1, -21 - shift),
      at(14 + shift, -25 - shift),
      at(10, -11 - shift),
      at(27 + shift, 0),
    ]
    const [upperArm, forearm] = [bone(shoulder, elbow, 7, colour, depth), bone(elbow, hand, 6, colour, depth)]
    const [thigh, shin] = [bone(hip, knee, 9, colour, depth), bone(knee, foot, 8, colour, depth)]
    pin(torso, upperArm, shoulder)
    pin(upperArm, forearm, elbow, [-1.6, 0.9])
    pin(torso, thigh, hip, [-0.6, 1.9])
    pin(thigh, shin, knee, [-0.8, 1.4])
    holds.push(pin(seat, forearm, hand), pin(seat, shin, foot))
  }
  return { head, torso, holds }
}

/** Lets go of the car. */
export function throwOff({ holds }: Ragdoll): void {
  for (const hold of holds) hold.remove()
}
