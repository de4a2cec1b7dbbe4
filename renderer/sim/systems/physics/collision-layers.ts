import { list, text } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'

/** Rapier has no more. */
const MAX_LAYERS = 16
export const ALL_LAYERS = 0xffff

/** Gives each collision layer's name a bit, in the order of first use. */
export class CollisionLayers {
  names: readonly string[] = ['default']

  bit(call: string, field: string, name: unknown): number {
    let index = this.names.indexOf(text(call, field, name))
    if (index < 0) {
      if (this.names.length === MAX_LAYERS) {
        const used = this.names.join(', ')
        throw new EvenstepError(
          `${call}: ${field} '${name}' is one more than ${MAX_LAYERS} layers. Use one of ${used}.`,
        )
      }
      index = this.names.length
      this.names = [...this.names, name as string]
    }
    return 1 << index
  }

  /** Runs a check, and if it throws frees the layers that it named. */
  keepingNames<Result>(check: () => Result): Result {
    const { names } = this
    try {
      return check()
    } catch (error) {
      this.names = names
      throw error
    }
  }

  /** Like `mask`, but a name that no body has yet is passed over, and takes no bit. */
  knownMask(names: readonly string[] | undefined): number {
    return (
      names?.reduce((mask, name) => mask | (this.names.includes(name) ? 1 << this.names.indexOf(name) : 0), 0) ??
      ALL_LAYERS
    )
  }

  /** No list means every layer. */
  mask(call: string, field: string, names: unknown): number {
    if (names === undefined) return ALL_LAYERS
    let mask = 0
    for (const name of list(call, field, names)) mask |= this.bit(call, field, name)
    return mask
  }
}
