/** Something in the page, other than the pause menu, that a player moves through with keys or a pad. */
export interface Navigation {
  /** Whether it has anything to choose now, and so takes the codes that work a menu. */
  readonly isActive: boolean
  /** Acts on a code, and returns whether it handled it. */
  handle(code: string, down: boolean, repeat: boolean): boolean
  /** Call each frame. `isCovered` is true while the pause menu lies over it. */
  poll(isCovered: boolean): void
}
