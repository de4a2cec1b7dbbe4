import { engineNames } from '../../../physics-adapters/registry/engines.ts'
import { Devices } from '../../input/devices.ts'
import type { GameSource, Player } from '../../play/player.ts'
import type { Pair } from '../../sim/errors/check.ts'
import type { Host } from '../../sim/hosting/host.ts'
import { build } from '../../ui/build.ts'
import { button, readout } from '../widgets/widgets.ts'
import { latchGroup } from './latch-group.ts'
import { Pane } from './pane.ts'
import './compare.css'

/** A slow engine slows all the runs alike, and none has to catch up. */
const LONGEST_FRAME_MS = 50
const REFRESH_MS = 250

export interface CompareOptions {
  readonly element: HTMLElement
  readonly host: Host
  readonly source: GameSource
  /** Drift is measured from the first that runs. Every built-in engine unless given. */
  readonly engines?: readonly string[]
  readonly seed?: number
  /** Adds a way back, to wherever the comparison was opened from. */
  readonly back?: () => void
}

export interface Comparison {
  dispose(): Promise<void>
}

/** Runs one game on several engines side by side, on the same seed, input and timestamps. */
export async function openCompare(options: CompareOptions): Promise<Comparison> {
  const { element, host, source, engines = engineNames, seed = Math.floor(Math.random() * 2 ** 31), back } = options
  const grid = build('div', { className: 'es-panes' })
  let panes: Pane[] = []
  let devices: Devices | undefined
  let starting = Promise.resolve()
  let request = 0
  let paused = false
  let lastMs: number | undefined
  let playedMs = 0
  let refreshedAtMs = 0

  const reference = (): Player | undefined => panes.find((pane) => pane.running)?.running
  const title = build('h1', {}, source.id)
  const tick = readout('Tick', () => String(reference()?.tick ?? 0))
  const pause = button('Pause', () => {
    paused = !paused
    pause.textContent = paused ? 'Play' : 'Pause'
    void refresh()
  })
  const bar = build(
    'header',
    { className: 'es-tool es-bar' },
    ...(back ? [button('← Back', back, { ariaLabel: 'Back' })] : []),
    title,
    build(
      'p',
      {},
      'One seed and input for all. Drift is how far entities are from their counterparts in the first pane.',
    ),
    tick.element,
    pause,
    button('Restart', () => {
      starting = starting.then(stop).then(start)
    }),
  )
  const view = build('div', { className: 'es-tool-page' }, bar, grid)

  async function refresh(): Promise<void> {
    tick.refresh()
    const sampled = panes
    const samples = await Promise.all(sampled.map((pane) => pane.sample()))
    for (const [index, pane] of sampled.entries()) pane.show(samples[index], samples.find(Boolean))
  }

  function frame(timestampMs: number): void {
    request = requestAnimationFrame(frame)
    if (!paused) playedMs += Math.min(timestampMs - (lastMs ?? timestampMs), LONGEST_FRAME_MS)
    lastMs = timestampMs
    devices?.poll()
    for (const pane of panes) pane.frame(playedMs)
    if (timestampMs - refreshedAtMs < REFRESH_MS) return
    refreshedAtMs = timestampMs
    void refresh()
  }

  async function start(): Promise<void> {
    panes = engines.map((engine) => new Pane(engine))
    grid.replaceChildren(...panes.map((pane) => pane.element))
    await Promise.all(panes.map((pane) => pane.start({ source, host, seed, quit: back })))
    const players = panes.flatMap((pane) => pane.running ?? [])
    if (players.length === 0) return
    let pointed = players[0].stage
    for (const { stage } of players)
      stage.addEventListener('pointerover', ({ buttons, pointerType }) => {
        // A drag stays with the pane in which it began.
        if (buttons === 0 || pointerType === 'touch') pointed = stage
      })
    const { size, title: name } = players[0].settings
    grid.style.setProperty('--columns', String(bestColumns(panes.length, size, grid)))
    const latch = latchGroup(players.map((player) => player.latch))
    const intercept = (code: string, down: boolean): boolean => {
      if (code === 'Escape' && down && !devices?.binds(code)) back?.()
      return false
    }
    devices = new Devices({ stage: grid, picture: () => pointed, size, latch, intercept })
    title.textContent = name
    request = requestAnimationFrame(frame)
  }

  async function stop(): Promise<void> {
    cancelAnimationFrame(request)
    devices?.dispose()
    await Promise.all(panes.map((pane) => pane.dispose()))
  }

  grid.style.setProperty('--columns', String(Math.ceil(Math.sqrt(engines.length))))
  element.append(view)
  starting = start()
  await starting
  return { dispose: () => starting.then(stop).then(() => view.remove()) }
}

/** The number of columns in which the pictures are largest. */
function bestColumns(count: number, [width, height]: Pair, { clientWidth, clientHeight }: HTMLElement): number {
  const scales = Array.from({ length: count }, (_, less) =>
    Math.min(clientWidth / (less + 1) / width, clientHeight / Math.ceil(count / (less + 1)) / height),
  )
  return scales.indexOf(Math.max(...scales)) + 1
}
