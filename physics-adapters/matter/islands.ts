// matter-js puts bodies to sleep one at a time, and leaves them in the air when their support goes. Here bodies that
// touch or are joined sleep and wake together.
import type { Body } from './body.ts'
import type { Contact } from './contact.ts'
import type { Joint } from './joint.ts'

/** How long every body of an island must be still before it sleeps. */
const SECONDS_BEFORE_SLEEP = 0.5

/** Wakes a body, with all that it fell asleep with. */
export function wake(body: Body | undefined): void {
  if (!body) return
  body.stillSeconds = 0
  const { island } = body
  if (!island) return
  for (const member of island) {
    member.island = undefined
    member.stillSeconds = 0
    member.proxy?.setSleeping(false)
  }
}

/** Finds the islands among the awake bodies, by union and find over their ids. */
export class Islands {
  private readonly parents: number[] = []
  private readonly staysAwake: boolean[] = []

  /** Puts to sleep each island in which nothing has moved for a while. */
  settle(bodies: readonly Body[], contacts: readonly Contact[], joints: readonly Joint[]): void {
    if (bodies.some(isReadyToSleep)) this.sleepWhere(undefined, bodies, contacts, joints)
  }

  /** Puts just the chosen bodies to sleep, whatever they touch. */
  putToSleep(
    bodies: readonly Body[],
    chosen: ReadonlySet<Body>,
    contacts: readonly Contact[],
    joints: readonly Joint[],
  ): void {
    const isInside = ({ a, b }: Contact | Joint): boolean => !!a && !!b && chosen.has(a) && chosen.has(b)
    this.sleepWhere(chosen, bodies, contacts.filter(isInside), joints.filter(isInside))
  }

  private sleepWhere(
    chosen: ReadonlySet<Body> | undefined,
    bodies: readonly Body[],
    contacts: readonly Contact[],
    joints: readonly Joint[],
  ): void {
    const { parents, staysAwake } = this
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i]
      while (parents.length <= body.id) {
        parents.push(0)
        staysAwake.push(false)
      }
      parents[body.id] = body.id
      staysAwake[body.id] = chosen ? !chosen.has(body) : !isReadyToSleep(body)
    }
    for (let i = 0; i < contacts.length; i++) if (contacts[i].isTouching) this.link(contacts[i].a, contacts[i].b)
    for (let i = 0; i < joints.length; i++) this.link(joints[i].a, joints[i].b)

    let islands: Map<number, Body[]> | undefined
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i]
      const root = this.rootOf(body.id)
      if (staysAwake[root]) continue
      islands ??= new Map()
      body.island = islands.get(root) ?? []
      body.island.push(body)
      islands.set(root, body.island)
      body.motion.vx = body.motion.vy = body.motion.spin = body.stepTravel = 0
      body.proxy?.setSleeping(true)
    }
  }

  private link(a: Body | undefined, b: Body | undefined): void {
    if (!a || !b || a.isStatic || b.isStatic) return
    const { staysAwake } = this
    if (a.isDynamic && b.isDynamic) {
      const rootA = this.rootOf(a.id)
      const rootB = this.rootOf(b.id)
      this.parents[rootB] = rootA
      staysAwake[rootA] ||= staysAwake[rootB]
    } else if ((a.isDynamic ? b : a).stillSeconds === 0) {
      staysAwake[this.rootOf((a.isDynamic ? a : b).id)] = true
    }
  }

  private rootOf(id: number): number {
    const { parents } = this
    let at = id
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]]
      at = parents[at]
    }
    return at
  }
}

function isReadyToSleep(body: Body): boolean {
  return body.isDynamic && body.description.canSleep && body.stillSeconds >= SECONDS_BEFORE_SLEEP
}
