import Matter from 'matter-js'
import type { Body } from './body.ts'
import { MARGIN_PX } from './broad-phase.ts'
import { wake } from './islands.ts'
import { type MatterNative, refuseNative } from './native.ts'
import { withOwnIds } from './own-ids.ts'
import { BodyProxy } from './proxy.ts'
import { GRAVITY_SCALE, type World } from './world.ts'

const MILLISECONDS_PER_SECOND = 1000
const WITH_MARGIN = { pixels: MARGIN_PX }

/** Takes over what a game does to matter-js's objects, and keeps their events and pairs up to date for it. */
export class NativeBridge {
  private readonly world: World
  private exposed: MatterNative | undefined = undefined
  /** matter-js tells a live pair by its stamp. */
  private updates = 0
  private readonly collisions: Matter.Collision[] = []

  constructor(world: World) {
    this.world = world
  }

  /** Until a game asks for matter-js's objects, its bodies have none, and the bridge does nothing. */
  get isOpen(): boolean {
    return this.exposed !== undefined
  }

  open(): MatterNative {
    if (this.exposed) return this.exposed
    const { engine, bodyById, broadPhase } = this.world
    broadPhase.trustsLayers = false
    this.exposed = { matter: Matter, engine, world: engine.world, body: (id) => bodyById[id]?.proxy?.body }
    this.refill()
    this.updatePairs()
    return this.exposed
  }

  /** Gives a body that has been placed its proxy, and adds that to matter-js's world. */
  add(body: Body): void {
    if (!this.exposed) return
    const hulls = body.fixtures.map(({ hull }) => hull)
    body.proxy ??= withOwnIds(body.serial, () => new BodyProxy(body.motion, hulls, body.description))
    body.proxy.write()
    body.proxy.setSleeping(body.island !== undefined)
    Matter.Composite.add(this.world.engine.world, body.proxy.body)
  }

  remove({ proxy }: Body): void {
    if (proxy) Matter.Composite.remove(this.world.engine.world, proxy.body)
  }

  /** Makes matter-js's world hold just the present bodies, oldest first. */
  refill(): void {
    if (!this.exposed) return
    Matter.Composite.clear(this.world.engine.world, false)
    const bodies = this.world.bodyById.filter((body) => body !== undefined)
    for (const body of bodies.sort((a, b) => a.serial - b.serial)) this.add(body)
  }

  beforeStep(dt: number): void {
    const { engine, bodyById, gravity: own } = this.world
    const { world: composite, gravity, timing } = engine
    timing.lastDelta = dt * MILLISECONDS_PER_SECOND
    timing.timestamp += timing.lastDelta
    if (!this.exposed) return
    this.announce('beforeUpdate')
    if (
      composite.bodies.length !== this.world.bodyCount ||
      composite.constraints.length + composite.composites.length > 0
    ) {
      refuseNative('add or remove bodies and constraints', 'Use world.spawn, world.joint and remove')
    }
    const scale = gravity.scale / GRAVITY_SCALE
    if (gravity.x * scale !== own.x || gravity.y * scale !== own.y) {
      this.world.setGravity(gravity.x * scale, gravity.y * scale)
      for (const body of this.world.movers) wake(body)
    }
    for (let id = 0; id < bodyById.length; id++) this.takeChanges(bodyById[id])
  }

  afterStep(): void {
    if (!this.exposed) return
    this.updatePairs()
    this.announce('afterUpdate')
  }

  /** Takes over whatever has been done to a body through matter-js. */
  takeChanges(body: Body | undefined): void {
    if (!body?.proxy) return
    if (body.isDynamic && body.takeNativeForce()) wake(body)
    if (!body.proxy.read()) return
    body.motion.posed()
    body.proxy.write()
    body.givePose(this.world.motion)
    this.world.teleported(body)
  }

  /** Lists the contacts in `engine.pairs`, for a game to read. The solver never does. */
  private updatePairs(): void {
    const { collisions } = this
    const { engine, contacts, movers } = this.world
    for (let i = 0; i < movers.length; i++) if (movers[i].isDynamic) movers[i].proxy?.place(WITH_MARGIN)
    let count = 0
    for (let i = 0; i < contacts.all.length; i++) {
      const { a, b, fixtureA, fixtureB, isOver } = contacts.all[i]
      if (isOver || !a.proxy || !b.proxy) continue
      const partA = a.proxy.proxyParts[fixtureA.index].part
      const collision = Matter.Collision.collides(partA, b.proxy.proxyParts[fixtureB.index].part, engine.pairs)
      if (collision) collisions[count++] = collision
    }
    collisions.length = count
    for (let i = 0; i < movers.length; i++) if (movers[i].isDynamic) movers[i].proxy?.place()
    Matter.Pairs.update(engine.pairs, collisions, ++this.updates)
    const { bodies } = engine.detector
    bodies.length = engine.world.bodies.length
    for (let i = 0; i < bodies.length; i++) bodies[i] = engine.world.bodies[i]
  }

  private announce(event: 'beforeUpdate' | 'afterUpdate'): void {
    const { engine } = this.world
    Matter.Events.trigger(engine, event, { timestamp: engine.timing.timestamp, delta: engine.timing.lastDelta })
  }
}
