import { deferredOutput } from '../../audio/deferred-output.ts'
import { Devices } from '../../input/devices.ts'
import { readKeyLayout } from '../../input/key-layout.ts'
import type { Navigation } from '../../input/navigation.ts'
import { type Code, deviceOf, MENU_CODES } from '../../sim/api/codes.ts'
import type { Assets } from '../../sim/assets/assets.ts'
import type { Host } from '../../sim/hosting/host.ts'
import type { InputLatch } from '../../sim/input/latch.ts'
import type { Translator } from '../../sim/languages/translator.ts'
import type { GameSettings } from '../../sim/settings/settings.ts'
import type { SoundReport } from '../../sim/systems/audio/sound-command.ts'
import type { BindingTarget } from '../menu/controls-page.ts'
import { Menu } from '../menu/menu.ts'
import { Notices } from '../notices.ts'
import { rememberWords } from '../remembered-words.ts'
import { SettingsStore } from '../settings/settings-store.ts'
import { TouchControls } from '../touch/touch-controls.ts'

export interface ShellOptions {
  /** The element that the picture covers. It must be positioned, as the menu goes in it. */
  readonly stage: HTMLElement
  readonly settings: Pick<GameSettings, 'title' | 'size' | 'menu' | 'languages'>
  readonly assets: Assets
  /** The URL of the game's folder. */
  readonly folder: string
  readonly latch: InputLatch
  readonly host: Host
  readonly id: string
  readonly quit: (() => void) | undefined
  /** False keeps any game running without the focus, as its author wants while in an editor. */
  readonly pauseOnBlur?: boolean
  /** The game's views, which get the keys and the pad after the menu and before the game. */
  navigation(): Navigation | undefined
}

/** The player's side of a running game: devices, sound, settings and the menu. */
export interface Shell {
  /** The menu is open, or the window has lost the focus. */
  readonly paused: boolean
  /** Speaks the player's language. */
  readonly words: Translator
  /** Call each frame, before its ticks. */
  poll(): void
  play(report: SoundReport): void
  /** Holds the sound while something else has paused the game. */
  pauseAudio(on: boolean): void
  openMenu(): void
  toggleFullScreen(): void
  notify(text: string): void
  dispose(): void
}

/** Reads the player's settings, and starts to feed the latch. */
export async function openShell(options: ShellOptions): Promise<Shell> {
  const { stage, settings, assets, latch, host, id, quit, navigation } = options
  const { languages } = settings
  const notices = new Notices(stage)
  const warn = (message: string): void => {
    host.log('warn', message)
    notices.show(message)
  }
  const onBroken = (name: string, path: string): void => warn(words.word('soundBroken', { name, path }))
  const audio = assets.sounds.size > 0 ? deferredOutput(assets, options.folder, onBroken) : undefined
  const onChange = (): void => {
    // The language decides which glyphs a font uses for Chinese and Japanese, and how a screen reader speaks.
    stage.lang = words.locale
    rememberWords(languages, words.locale)
  }
  const store = new SettingsStore({ host, id, latch, audio, languages, warn, onChange })
  const { words } = store
  const [layout] = await Promise.all([readKeyLayout(), store.load()])
  latch.setLayout(layout)

  const abort = new AbortController()
  const pausesOnBlur = (options.pauseOnBlur ?? true) && (!settings.menu || settings.menu.pauseOnBlur)
  let audioPaused = false
  /** Paused because the window lost the focus, in a game that has no menu to open. */
  let away = false
  let listening: { readonly target: BindingTarget; done(): void } | undefined

  const isPaused = (): boolean => away || (menu?.isOpen ?? false)

  function applyPause(): void {
    latch.listening = listening !== undefined
    devices.mute(isPaused() || latch.listening)
    audio?.pause(isPaused() || audioPaused)
  }

  function openMenu(): void {
    menu?.open(audioPaused)
    applyPause()
  }

  function listen(target: BindingTarget): Promise<void> {
    return new Promise((done) => {
      stopListening()
      listening = { target, done }
      applyPause()
    })
  }

  function stopListening(): void {
    listening?.done()
    listening = undefined
    applyPause()
  }

  function intercept(code: Code, down: boolean, repeat: boolean): boolean {
    const pressed = down && !repeat
    if (pressed && code !== 'Touch') touch?.dismiss()
    if (listening) {
      if (!pressed) return true
      const { player, control, device } = listening.target
      // Anything on the other device cancels too, so that a player with only one is never stuck.
      if (deviceOf(code) === device && code !== 'Touch' && code !== MENU_CODES[device])
        store.bind({ player, control, code })
      stopListening()
      return true
    }
    if (menu?.isOpen) return menu.handle(code, down, repeat)
    if (navigation()?.handle(code, down, repeat)) return true
    if (!menu || !pressed || code !== MENU_CODES[deviceOf(code)] || devices.binds(code)) return false
    openMenu()
    return true
  }

  function onLostFocus(): void {
    away = pausesOnBlur && !menu
    stopListening()
    // A game that an error or the inspector has stopped is there to be looked at.
    if (pausesOnBlur && !audioPaused) openMenu()
  }

  function onFocus(): void {
    away = false
    applyPause()
  }

  const onUnplugged = (): void => notices.show(words.word('padUnplugged'))
  const devices = new Devices({ stage, size: settings.size, latch, intercept, onLostFocus, onUnplugged })
  const parts = { stage, title: settings.title, languages, latch, store, preview: audio?.preview, quit, listen }
  const menu = settings.menu ? new Menu({ ...parts, settings: settings.menu, onClosed: applyPause }) : undefined
  // Only a build for a browser holds them.
  const hasTouch = host.tab && latch.settings.touch?.length !== 0
  const touch = hasTouch ? new TouchControls({ stage, latch, words, menu: settings.menu, openMenu }) : undefined
  const onResize = (): Promise<void> => store.syncFullScreen().then(() => menu?.refresh())
  window.addEventListener('focus', onFocus, { signal: abort.signal })
  window.addEventListener('resize', onResize, { signal: abort.signal })

  return {
    words,
    get paused(): boolean {
      return isPaused()
    },
    poll(): void {
      const views = navigation()
      devices.poll(views?.isActive)
      views?.poll(menu?.isOpen ?? false)
      menu?.poll()
      audio?.poll()
      touch?.poll(isPaused() || (views?.isActive ?? false))
    },
    play(report: SoundReport): void {
      audio?.play(report)
      for (const request of report.requests) {
        if (request.type === 'volume') store.setVolume(request.group, request.volume)
        else if (request.type === 'rebind') void listen(request)
        else if (request.type === 'rumble') devices.rumble(request)
        else if (request.type === 'setting') store.set(request.name, request.value)
        else store.resetBindings()
      }
    },
    pauseAudio(on: boolean): void {
      audioPaused = on
      applyPause()
    },
    openMenu,
    toggleFullScreen: (): void => void store.toggleFullScreen(),
    notify: (text: string): void => notices.show(text),
    dispose(): void {
      abort.abort()
      void store.flush()
      stopListening()
      menu?.close()
      devices.dispose()
      touch?.dispose()
      audio?.dispose()
      notices.dispose()
    },
  }
}
