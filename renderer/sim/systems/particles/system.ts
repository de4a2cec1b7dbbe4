import type { Sheet } from '../../assets/assets.ts'
import { requireMatch } from '../../core/snapshots/stored-entities.ts'
import type { Core } from '../../core/world/core.ts'
import { defineCoreSystem } from '../../core/world/core-system.ts'
import { oneOf, record, whole } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { fieldsSystem } from '../fields/system.ts'
import { physicsSystem } from '../physics/system.ts'
import { bounceParticles } from './bounce.ts'
import { checkEmitter, type EmitterSettings } from './check-emitter.ts'
import type { EmitterAccess } from './particle-emitter.ts'
import { Particles, type SavedParticles } from './particles.ts'

const BYTES_A_PARTICLE = 64
const BYTES_AN_EMITTER = 600

/** Particle emitters. Their draw data is the picture's `particles`. */
export const particlesSystem = defineCoreSystem<Particles, SavedParticles>({
  name: 'particles',
  setup(core) {
    const { table } = core
    const physics = core.use(physicsSystem)
    const access: EmitterAccess = {
      worldPose: table.worldPose.bind(table),
      gravity: physics.bodies.gravity,
      kick: ({ batch, velocities, step }) =>
        core.use(fieldsSystem).kickPoints(batch.positions, velocities, batch.count, step.seconds / 2),
      bounce: (buffer, settings) => bounceParticles(physics, buffer, settings),
    }
    const particles = new Particles(access, core.origin.seed)
    core.picture.particles = particles.batches
    return particles
  },
  lateTick: ({ dt }, particles) => particles.step(dt),
  frozenTick: (_, particles) => particles.hold(),
  checkSpawn({ assets }, _, spawn) {
    const { call, options } = spawn
    if (options.emitter === undefined) return undefined
    const settings = checkEmitter(call, options.emitter, assets)
    const { image, text, fill, stroke } = record(call, 'look', options.look ?? {})
    if ((image ?? text ?? fill ?? stroke) !== undefined) {
      throw new EvenstepError(`${call}: an emitter draws only its particles. Spawn it as a child of what is drawn.`)
    }
    spawn.content = settings.content
    return settings
  },
  addEntity: (particles, slot, settings: EmitterSettings) => particles.add(slot, settings),
  removeEntity: (particles, slot) => particles.remove(slot),
  teleported: breakTrails,
  save(particles, how) {
    for (const { count } of particles.batches) how.bytes += BYTES_AN_EMITTER + BYTES_A_PARTICLE * count
    return particles.save()
  },
  load(core, saved, particles) {
    particles.load(saved ?? { nextSeed: core.origin.seed | 0, emitters: [] })
    if (core.origin.rebuildsOnRestore) particles.hold()
  },
  decode(call, stored, { assets: { sheets } }, { records }) {
    for (const { slot } of stored.emitters) {
      const content = records[slot]?.content
      requireMatch(call, 'emitters', content?.kind === 'particles')
      if (content?.kind !== 'particles' || content.sheet === undefined) continue
      const { frames } = sheets.get(oneOf(call, 'image', content.sheet, [...sheets.keys()])) as Sheet
      whole(call, `the frame of '${content.sheet}'`, content.frame, 0, frames.length - 1)
    }
    return stored
  },
  rename({ emitters }, kind, from, to) {
    for (const emitter of emitters) {
      const { content, collidesWith } = emitter.settings
      if (kind === 'collisionLayer')
        emitter.settings.collidesWith = collidesWith?.map((name) => (name === from ? to : name))
      if (kind === 'asset' && content.sheet === from)
        emitter.settings = { ...emitter.settings, content: { ...content, sheet: to } }
    }
  },
})

/** No trail is laid along a jump, by the entity or by its children. */
function breakTrails(core: Core, particles: Particles, slot: number): void {
  particles.teleported(slot)
  const children = core.entities.children.list(slot)
  for (let i = 0; i < children.length; i++) breakTrails(core, particles, children[i].slot)
}
