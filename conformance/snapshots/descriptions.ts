import type { BodyDescription, JointEnds, Part } from '../../physics-adapters/contract.ts'

type Options = Partial<BodyDescription>

export const STATIC: Options = { type: 'static' }

export function body(parts: readonly Part[], options: Options = {}): BodyDescription {
  return {
    type: 'dynamic',
    parts,
    mass: 400,
    inertia: 30_000,
    centreX: 0,
    centreY: 0,
    friction: 0.5,
    restitution: 0,
    fixedRotation: false,
    gravityScale: 1,
    damping: 0,
    spinDamping: 0,
    bullet: false,
    oneWay: false,
    canSleep: true,
    layer: 1,
    mask: 0xffff,
    ...options,
  }
}

export function ball(radius: number, options?: Options): BodyDescription {
  return body([{ kind: 'circle', x: 0, y: 0, radius }], options)
}

export function box(width: number, height: number, options?: Options): BodyDescription {
  const [x, y] = [width / 2, height / 2]
  return body([{ kind: 'polygon', points: [-x, -y, x, -y, x, y, -x, y] }], options)
}

export function ends(a: number, b: number, anchorA: [number, number], anchorB: [number, number] = [0, 0]): JointEnds {
  return { a, b, anchorA, anchorB, restAngle: 0, collide: false, breakable: false }
}
