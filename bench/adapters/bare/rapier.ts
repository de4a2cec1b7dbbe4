import { anchorOf, type Contender, DT, FRICTION, GRAVITY, PX_PER_METRE, type Scene } from '../scenes.ts'
import { ownCopy } from './own-copy.ts'

let starting: Promise<void> | undefined

/** Rapier with its default of four substeps. */
export async function bareRapier(scene: Scene): Promise<Contender> {
  const module = await ownCopy<typeof import('@dimforge/rapier2d-compat')>('@dimforge/rapier2d-compat')
  const { ColliderDesc, JointData, RigidBodyDesc, World } = module
  starting ??= module.init()
  await starting
  const metres = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
    x: x / PX_PER_METRE,
    y: y / PX_PER_METRE,
  })
  const cuboid = (width: number, height: number): InstanceType<typeof ColliderDesc> =>
    ColliderDesc.cuboid(width / 2 / PX_PER_METRE, height / 2 / PX_PER_METRE).setFriction(FRICTION)
  const world = new World(metres({ x: 0, y: GRAVITY }))
  world.timestep = DT
  const ground = world.createRigidBody(
    scene.spin === 0 ? RigidBodyDesc.fixed() : RigidBodyDesc.kinematicVelocityBased().setAngvel(scene.spin),
  )
  for (const { x, y, width, height } of scene.walls) {
    world.createCollider(cuboid(width, height).setTranslation(x / PX_PER_METRE, y / PX_PER_METRE), ground)
  }
  const bodies = scene.boxes.map(({ x, y, width, height, angle }) => {
    const definition = RigidBodyDesc.dynamic().setTranslation(x / PX_PER_METRE, y / PX_PER_METRE)
    const body = world.createRigidBody(definition.setRotation(angle).setCanSleep(false))
    world.createCollider(cuboid(width, height), body)
    return body
  })
  for (const pin of scene.pins) {
    const joint = JointData.revolute(metres(anchorOf(scene, pin, 'a')), metres(anchorOf(scene, pin, 'b')))
    world.createImpulseJoint(joint, bodies[pin.a] ?? ground, bodies[pin.b], true).setContactsEnabled(false)
  }
  return {
    tick: () => world.step(),
    depths: () => bodies.map((body) => body.translation().y * PX_PER_METRE),
    dispose: () => world.free(),
  }
}
