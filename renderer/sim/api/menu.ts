/** An entry of the game's own in the pause menu. */
export interface MenuItem {
  readonly label: string
  /** Choosing it resumes the game, and presses this one of its `actions` for a tick. */
  readonly action: string
}

/** How the built-in pause menu looks and behaves. */
export interface MenuOptions {
  /** The colour of the chosen entry, written as in CSS. */
  readonly accent?: string
  /** Whether losing the focus pauses the game. True unless given. */
  readonly pauseOnBlur?: boolean
  /** Shown under Resume, such as `{ label: 'Restart level', action: 'restart' }`. */
  readonly items?: readonly MenuItem[]
  /** What the controls page calls an action or an end of an axis: `{ 'move-': 'Left' }`. `false` leaves it out. */
  readonly labels?: Readonly<Record<string, string | false>>
}
