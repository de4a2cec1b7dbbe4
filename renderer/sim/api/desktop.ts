/** The options of the game's window. Each means what it does for Electron's `BrowserWindow`. Sizes are in pixels. */
export interface WindowOptions {
  /** With `height`, its size when it first opens. After that it opens as the player left it. */
  readonly width?: number
  readonly height?: number
  readonly minWidth?: number
  readonly minHeight?: number
  readonly maxWidth?: number
  readonly maxHeight?: number
  /** Whether it first opens in full screen. */
  readonly fullscreen?: boolean
  readonly fullscreenable?: boolean
  readonly resizable?: boolean
  readonly maximizable?: boolean
  readonly minimizable?: boolean
  readonly frame?: boolean
  readonly alwaysOnTop?: boolean
}

/** How a game runs in Electron. A browser has none of this. */
export interface DesktopOptions {
  readonly window?: WindowOptions
  /** Chromium's command-line switches, as in 'force_high_performance_gpu' or 'use-angle=d3d11'. */
  readonly switches?: readonly string[]
  /** Adds the switches that Steam's overlay needs. */
  readonly steamOverlay?: boolean
}
