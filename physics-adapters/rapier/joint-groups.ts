import type { RapierBody } from './body.ts'

/** Fewer bodies between two anchors are more likely a swing or a linkage than a bridge. */
const MIN_BRIDGE_BODIES = 6
/** Of a loaded bridge's sway, in 1/s. It fades to nothing as a plank reaches that many px/s. */
const SWAY_DAMPING = 8
const SWAY_SPEED = 200

/** A joint, as far as its group goes. An end that is undefined is the ground. */
export interface Link {
  readonly ends: readonly (RapierBody | undefined)[]
  readonly isStiff: boolean
}

interface Group {
  readonly members: RapierBody[]
  /** How many joints tie it to what is not dynamic, and how many of those to what is static. */
  anchors: number
  staticAnchors: number
  /** How many join its own members. */
  joints: number
  isStiff: boolean
}

/** What shapes a world's joints make. Make a new one when they change. */
export class JointGroups {
  /** Whether all are chains that hang or fly free: no loop, no second anchor, and no stiff joint. */
  readonly areOpenChains: boolean
  /** The bodies of each group of plain joints that spans static anchors. */
  private readonly bridges: readonly RapierBody[][]

  constructor(links: readonly Link[]) {
    const groups = groupsOf(links)
    this.areOpenChains = groups.every(
      ({ members, anchors, joints, isStiff }) => !isStiff && anchors < 2 && joints < members.length,
    )
    this.bridges = groups
      .filter(({ anchors, staticAnchors, isStiff }) => !isStiff && anchors >= 2 && anchors === staticAnchors)
      .map(({ members }) => members)
      .filter((members) => members.length >= MIN_BRIDGE_BODIES)
  }

  /** Rapier's joints are springs with hardly any damping, so a bridge would bounce its load for minutes. */
  dampBridges({ seconds, steps }: { readonly seconds: number; readonly steps: number }): void {
    for (let index = 0; index < this.bridges.length; index++) {
      const planks = this.bridges[index]
      let isLoaded = false
      for (let at = 0; at < planks.length && !isLoaded; at++) isLoaded = planks[at].touches > 0
      for (let at = 0; at < planks.length && isLoaded; at++) {
        const plank = planks[at]
        const { speed } = plank
        if (plank.asleep || speed >= SWAY_SPEED) continue
        const kept = 1 / (1 + SWAY_DAMPING * (1 - speed / SWAY_SPEED) * seconds * steps)
        plank.vx *= kept
        plank.vy *= kept
        plank.spin *= kept
        plank.sendVelocity(false)
      }
    }
  }
}

function groupsOf(links: readonly Link[]): Group[] {
  const groupOf = new Map<RapierBody, Group>()
  const find = (body: RapierBody): Group => {
    const group = groupOf.get(body) ?? { members: [body], anchors: 0, staticAnchors: 0, joints: 0, isStiff: false }
    groupOf.set(body, group)
    return group
  }
  for (const { ends, isStiff } of links) {
    const dynamic = ends.filter((end) => end?.description.type === 'dynamic') as RapierBody[]
    const [large, small] = dynamic.map(find).sort((a, b) => b.members.length - a.members.length)
    large.isStiff ||= isStiff
    if (small) large.joints++
    else large.anchors++
    if (!small && !ends.some((end) => end?.description.type === 'kinematic')) large.staticAnchors++
    if (!small || small === large) continue
    large.anchors += small.anchors
    large.staticAnchors += small.staticAnchors
    large.joints += small.joints
    large.isStiff ||= small.isStiff
    for (const member of small.members) {
      large.members.push(member)
      groupOf.set(member, large)
    }
  }
  return [...new Set(groupOf.values())]
}
