import type { Emitter } from '../../api/particles.ts'
import type { ParticleBatch } from '../../picture/picture.ts'
import type { EmitterSettings } from './check-emitter.ts'
import { EmitterHandle } from './emitter-handle.ts'
import { type EmitterAccess, ParticleEmitter, type SavedEmitter } from './particle-emitter.ts'

export interface SavedParticles {
  readonly nextSeed: number
  readonly emitters: readonly SavedEmitter[]
}

interface Entry {
  readonly source: ParticleEmitter
  readonly handle: Emitter
  /** Its place in `entries` and `batches`. */
  index: number
}

/** The emitters of a world, by their entities' slots. */
export class Particles {
  /** Always the same array. */
  readonly batches: ParticleBatch[] = []
  private readonly entries: Entry[] = []
  private readonly bySlot: Map<number, Entry> = new Map()
  private readonly access: EmitterAccess
  private nextSeed: number

  constructor(access: EmitterAccess, seed: number) {
    this.access = access
    this.nextSeed = seed | 0
  }

  add(slot: number, settings: EmitterSettings): void {
    // A linear congruential step (Numerical Recipes) starts each emitter's stream far from the others'.
    this.nextSeed = (Math.imul(this.nextSeed, 1664525) + 1013904223) | 0
    this.register(new ParticleEmitter(slot, settings, this.access, this.nextSeed))
  }

  /** Does nothing for a slot with no emitter. */
  remove(slot: number): void {
    const entry = this.bySlot.get(slot)
    if (!entry) return
    this.bySlot.delete(slot)
    entry.source.removed = true
    const last = this.entries.pop() as Entry
    this.batches.pop()
    if (last === entry) return
    last.index = entry.index
    this.entries[last.index] = last
    this.batches[last.index] = last.source.buffer.batch
  }

  /** So that no trail is laid along the jump. */
  teleported(slot: number): void {
    const entry = this.bySlot.get(slot)
    if (entry) entry.source.travelled = false
  }

  emitter(slot: number): Emitter | undefined {
    return this.bySlot.get(slot)?.handle
  }

  /** After the entities have moved. */
  step(dt: number): void {
    for (let index = 0; index < this.entries.length; index++) {
      const { source } = this.entries[index]
      source.buffer.step.seconds = dt
      source.step()
    }
  }

  /** In place of `step`, in a tick in which time is frozen. */
  hold(): void {
    for (let index = 0; index < this.entries.length; index++) {
      const { source } = this.entries[index]
      source.buffer.hold()
      source.travelled = false
    }
  }

  save(): SavedParticles {
    return { nextSeed: this.nextSeed, emitters: this.entries.map(({ source }) => source.save()) }
  }

  load(saved: SavedParticles): void {
    for (const slot of this.bySlot.keys()) this.remove(slot)
    this.nextSeed = saved.nextSeed
    for (const each of saved.emitters) {
      const source = new ParticleEmitter(each.slot, each.settings, this.access, each.stream)
      source.load(each)
      this.register(source)
    }
  }

  private register(source: ParticleEmitter): void {
    const entry = { source, handle: new EmitterHandle(source), index: this.entries.length }
    this.entries.push(entry)
    this.batches.push(source.buffer.batch)
    this.bySlot.set(source.buffer.batch.slot, entry)
  }
}
