import { EvenstepError } from '../../sim/errors/evenstep-error.ts'

/** How long a tab waits for the lock before it starts without. After a reload, the old page lets go within this time. */
const WAIT_MS = 2000

/** Lets one tab at a time save a game: the first that opened it, and when that closes, the next. */
export class TabLock {
  isHeld: boolean = false
  /** Resolves to whether this tab has got the lock without waiting long. */
  readonly isFirst: Promise<boolean>
  /** Resolves when this tab has got it, however late. */
  readonly acquired: Promise<void>
  release: () => void = () => {}

  constructor(game: string) {
    this.acquired = new Promise((resolve) => {
      const hold = (): Promise<void> => {
        this.isHeld = true
        resolve()
        return new Promise((release) => {
          this.release = release
        })
      }
      // A page from plain http has no locks. Every tab may then save, except over another's text.
      if (navigator.locks) navigator.locks.request(`evenstep:${game}`, hold).catch(hold)
      else hold()
    })
    const late = new Promise<boolean>((resolve) => setTimeout(resolve, WAIT_MS, false))
    this.isFirst = Promise.race([this.acquired.then(() => true), late])
  }
}

export function openElsewhereError(slot: string): EvenstepError {
  return new EvenstepError(`Could not save '${slot}': the game is open in another tab. Play there, or close it.`)
}

export function changedElsewhereError(slot: string): EvenstepError {
  return new EvenstepError(`Could not save '${slot}': another tab has saved it since. Reload to go on from that save.`)
}
