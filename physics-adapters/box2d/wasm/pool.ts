import type { Compiled } from './compile.ts'
import { Instance } from './instance.ts'
import { captureMemory, type MemoryImage, restoreMemory } from './memory-image.ts'

/** A world that is rebuilt needs one instance while it still has the other. */
const MAX_SPARES = 2

/** Hands out instances with an empty world. One that is handed back is used again, as a new one takes a millisecond. */
export class Pool {
  private readonly compiled: Compiled
  private readonly spares: Instance[] = []
  private empty: MemoryImage | undefined

  constructor(compiled: Compiled) {
    this.compiled = compiled
  }

  take(): Instance {
    const spare = this.spares.pop()
    const instance = spare ?? new Instance(this.compiled)
    this.empty ??= captureMemory(instance)
    if (spare) restoreMemory(spare, this.empty)
    return instance
  }

  giveBack(instance: Instance): void {
    instance.hooks = undefined
    // A game may still hold the bindings of one, and must not reach another world through them.
    if (this.spares.length < MAX_SPARES && !instance.emval.isUsed) this.spares.push(instance)
  }
}
