// Box2D's joints lose almost no energy, so a taut bridge rings like a trampoline for minutes and never sleeps. We want it
// to settle. So the links of a span, which is a long run of bodies that is fixed at two places, are braked a little.
// What hangs from one place, or has a motor, is left as it is.
import { BODY_STATE } from '../wasm/internals.ts'
import type { Joint } from './joint.ts'
import { type Body, PX_PER_METRE, type World } from './world.ts'

/** Fewer bodies than this are a mechanism, such as a four-bar linkage. */
const MIN_LINKS = 8
/** A link is damped at this rate, in 1/s, but never slowed by more than this many px/s². */
const DAMPING = 20
const MAX_BRAKING = 150

interface Group {
  readonly links: Body[]
  anchors: number
  isDriven: boolean
}

/** The links of all the spans that these joints make. */
export function findSpans(joints: readonly Joint[]): Body[] {
  const groups = new Map<Body, Group>()
  const groupOf = (body: Body | undefined): Group => {
    if (body?.description.type !== 'dynamic') {
      return { links: [], anchors: 1, isDriven: body?.description.type === 'kinematic' }
    }
    if (!groups.has(body)) groups.set(body, { links: [body], anchors: 0, isDriven: false })
    return groups.get(body) as Group
  }
  for (const { a, b, description } of joints) {
    if (description.type === 'spring' || description.type === 'drag') continue
    const [small, large] = [groupOf(a), groupOf(b)].sort((one, other) => one.links.length - other.links.length)
    large.isDriven ||= small.isDriven || hasMotor(description)
    if (small === large) continue
    large.anchors += small.anchors
    for (const link of small.links) {
      large.links.push(link)
      groups.set(link, large)
    }
  }
  const isSpan = ({ links, anchors, isDriven }: Group): boolean => links.length >= MIN_LINKS && anchors > 1 && !isDriven
  return [...new Set(groups.values())].filter(isSpan).flatMap(({ links }) => links)
}

export function hasMotor(joint: Joint['description']): boolean {
  return (joint.type === 'pin' || joint.type === 'slider') && joint.motor !== undefined
}

/** Call before each step. */
export function brakeSpans(world: World, links: readonly Body[]): void {
  const { f32 } = world.instance
  for (let at = 0; at < links.length; at++) {
    const state = world.stateOf(links[at].index)
    if (state === 0) continue
    const velocity = state + BODY_STATE.velocity
    const speed = Math.sqrt(f32[velocity] * f32[velocity] + f32[velocity + 1] * f32[velocity + 1]) * PX_PER_METRE
    const kept = 1 - Math.min(DAMPING, MAX_BRAKING / speed) * world.state.dt
    f32[velocity] *= kept
    f32[velocity + 1] *= kept
    f32[state + BODY_STATE.spin] *= kept
  }
}
