import type { Player } from '../../play/player.ts'
import type { Inspection } from '../../sim/inspect/inspection.ts'

/** Keeps the newest inspection of a player, which may have to come from a worker. It asks for one at a time. */
export class Probe {
  inspection: Inspection | undefined
  readonly #player: Player
  readonly #onAnswer: (isPick: boolean) => void
  #select: Parameters<Player['inspect']>[0]
  #asking: boolean = false
  /** The picture's revision at the last request. */
  #revision: number | undefined

  /** `isPick` says that the answer is to a click, which has found an entity. */
  constructor(player: Player, onAnswer: (isPick: boolean) => void) {
    this.#player = player
    this.#onAnswer = onAnswer
  }

  get hasSelection(): boolean {
    return this.#select !== undefined
  }

  /** Selects what is at a screen point, or nothing if nothing is. */
  pick(x: number, y: number): void {
    this.#select = { x, y }
    this.renew()
  }

  /** Asks again, even if no tick has run. */
  renew(): void {
    this.#revision = undefined
    void this.update()
  }

  /** Asks again if the picture has changed. */
  async update(): Promise<void> {
    if (this.#asking || this.#revision === this.#player.picture.revision) return
    const select = this.#select
    this.#asking = true
    this.#revision = this.#player.picture.revision
    // A game that has stopped shows its own error, and has nothing to inspect.
    this.inspection = await this.#player.inspect(select).catch(() => undefined)
    this.#asking = false
    const selected = this.inspection?.selected
    if (this.#select === select) this.#select = selected && { id: selected.id }
    this.#onAnswer(selected !== undefined && select !== undefined && !('id' in select))
    if (this.#revision === undefined) await this.update()
  }
}
