import type { Player } from '../../play/player.ts'
import type { Code } from '../../sim/api/codes.ts'
import { build } from '../../ui/build.ts'
import { button } from '../widgets/widgets.ts'
import { entitySection } from './entity-section.ts'
import { Graph } from './graph.ts'
import { Overlay } from './overlay.ts'
import { Probe } from './probe.ts'
import {
  costFigures,
  engineControls,
  motionControls,
  overlayControls,
  replayControls,
  section,
  timeControls,
} from './sections.ts'
import './inspector.css'

const TOGGLE_CODES: readonly string[] = ['F1', 'Backquote']
/** The panel is redrawn less often than the game, so that it disturbs little of what it measures. */
const REFRESH_MS = 100

export interface Inspector {
  toggle(): void
  dispose(): void
}

/** Gives a player the inspector. While it is open, `element` is narrowed to make room at the window's right. */
export function attachInspector(player: Player, element: HTMLElement, options: { open?: boolean } = {}): Inspector {
  const abort = new AbortController()
  const overlay = new Overlay(player)
  const frames = new Graph('Frame time', '#3f9e68', 25)
  const ticks = new Graph('Tick time', '#4f86c6', 1)
  const probe = new Probe(player, (isPick) => {
    if (isPick || player.paused) refresh()
    if (isPick) entity.element.scrollIntoView({ block: 'nearest' })
  })
  let refreshedAtMs = 0

  const onChanged = (): void => {
    if (overlay.shown.size > 0 || probe.hasSelection) probe.renew()
    refresh()
  }
  const time = section('Time', onChanged, (attempt) => timeControls(player, attempt))
  const entity = section('Entity', onChanged, (attempt) => [
    entitySection(
      player,
      () => probe.inspection?.selected,
      (edit) => attempt(() => player.edit(edit)),
    ),
  ])
  const scrolled = [
    section('Engine', onChanged, (attempt) => engineControls(player, attempt)),
    section('Motion', onChanged, (attempt) => motionControls(player, attempt)),
    section('Cost', onChanged, () => costFigures(player, frames, ticks)),
    section('Overlay', onChanged, () => overlayControls(overlay, onChanged)),
    entity,
    section('Replay', onChanged, (attempt) => replayControls(player, attempt)),
  ]
  const pausedSign = build('strong', { hidden: true }, 'Paused')
  const close = button('F1', toggle, { ariaLabel: 'Close the inspector', title: 'Close the inspector' })
  const panel = build(
    'aside',
    { className: 'es-tool es-inspector', ariaLabel: 'Inspector', hidden: true },
    build('header', {}, build('h1', {}, 'Inspector'), pausedSign, close),
    time.element,
    build('div', { className: 'es-scrolled' }, ...scrolled.map((part) => part.element)),
  )

  function refresh(): void {
    refreshedAtMs = performance.now()
    if (panel.hidden) return
    pausedSign.hidden = !player.paused
    for (const part of [time, ...scrolled]) part.refresh()
  }

  function toggle(): void {
    panel.hidden = !panel.hidden
    // Without the panel, nothing would show why the game stands still.
    if (panel.hidden) player.paused = false
    element.classList.toggle('es-inspected', !panel.hidden)
    overlay.draw(undefined)
    refresh()
  }

  function onFrame(): void {
    const { figures } = player
    if (figures.intervalMs > 0) frames.add(figures.intervalMs)
    if (figures.ticks > 0) ticks.add(figures.tickMs)
    if (panel.hidden) return
    if (overlay.shown.size > 0 || probe.hasSelection) void probe.update()
    overlay.draw(probe.inspection)
    if (performance.now() - refreshedAtMs >= REFRESH_MS) refresh()
  }

  function onKey(event: KeyboardEvent): void {
    const bound = player.settings.input.bindings.flat(2).includes(event.code as Code)
    if (!TOGGLE_CODES.includes(event.code) || bound || event.repeat || player.latch.listening) return
    event.preventDefault()
    toggle()
  }

  /** The game ignores keys that are typed into a control, but Esc is meant for it: for its menu, as a rule. */
  function passOnEscape(event: KeyboardEvent): void {
    const { target } = event
    if (event.code !== 'Escape' || !(target instanceof HTMLElement) || !target.closest('.es-tool')) return
    target.blur()
    event.stopPropagation()
    document.body.dispatchEvent(new KeyboardEvent('keydown', event))
  }

  function onMouseDown(event: MouseEvent): void {
    if (panel.hidden || event.button !== 0 || (event.target as Element).closest('.es-screen')) return
    const { left, top, width, height } = player.stage.getBoundingClientRect()
    const [gameWidth, gameHeight] = player.settings.size
    probe.pick(((event.clientX - left) / width) * gameWidth, ((event.clientY - top) / height) * gameHeight)
    if (player.paused || event.altKey) event.stopImmediatePropagation()
  }

  document.body.append(panel)
  window.addEventListener('keydown', onKey, { signal: abort.signal, capture: true })
  document.addEventListener('keydown', passOnEscape, { signal: abort.signal })
  player.stage.addEventListener('mousedown', onMouseDown, { signal: abort.signal, capture: true })
  const stopFrames = player.onFrame(onFrame)
  if (options.open) toggle()

  return {
    toggle,
    dispose(): void {
      abort.abort()
      stopFrames()
      overlay.dispose()
      panel.hidden = true
      panel.remove()
      element.classList.remove('es-inspected')
    },
  }
}
