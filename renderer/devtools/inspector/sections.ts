import { engineNames } from '../../../physics-adapters/registry/engines.ts'
import type { Player } from '../../play/player.ts'
import { build } from '../../ui/build.ts'
import { button, choice, milliseconds, numberField, readout, toggle, type Widget } from '../widgets/widgets.ts'
import type { Graph } from './graph.ts'
import type { Overlay } from './overlay.ts'

const IMITATED_HZ = 50
const TICK_RATES = [10, 30, 60, 120]
const SPEEDS = [
  ['0.1×', 0.1],
  ['0.25×', 0.25],
  ['1×', 1],
] as const

/** Does something to the player that may be refused, and shows why if it is. */
export type Attempt = (work: () => Promise<void>) => Promise<void>

/** A titled part of the panel. `fill` is given the section's own way of showing a refusal. */
export function section(title: string, onChanged: () => void, fill: (attempt: Attempt) => Widget[]): Widget {
  const refusal = build('p', { role: 'alert' })
  const widgets = fill(async (work) => {
    refusal.textContent = ''
    await work().catch((error: Error) => {
      refusal.textContent = error.message
      refusal.scrollIntoView({ block: 'nearest' })
    })
    onChanged()
  })
  const { element, refresh } = group('es-stack', ...widgets)
  return { element: build('section', { ariaLabel: title }, build('h2', {}, title), element, refusal), refresh }
}

export function engineControls(player: Player, attempt: Attempt): Widget[] {
  const declared = player.settings.engines.map((engine) => (typeof engine === 'string' ? engine : engine.name))
  const names = [...new Set([...engineNames, ...declared, player.physics])]
  const switchTo = (name: string): Promise<void> => attempt(() => player.switchPhysics(name))
  return [
    choice(
      'Engine',
      names.map((name) => [name, name]),
      () => player.physics,
      switchTo,
    ),
  ]
}

export function motionControls(player: Player, attempt: Attempt): Widget[] {
  const tickRate = (): number => player.tickRate
  const setTickRate = (rate: number): Promise<void> => attempt(() => player.setTickRate(rate))
  const rates = TICK_RATES.map((rate) => [String(rate), rate] as const)
  const blending = toggle(
    'Blending',
    () => player.blending,
    (on) => {
      player.blending = on
    },
  )
  const imitation = toggle(
    `Imitate ${IMITATED_HZ} Hz`,
    () => player.imitatedHz !== undefined,
    (on) => {
      player.imitatedHz = on ? IMITATED_HZ : undefined
    },
  )
  return [
    group('es-pairs', blending, imitation),
    group(
      'es-pairs',
      numberField('Tick rate', 'Hz', tickRate, setTickRate),
      choice('Usual tick rates', rates, tickRate, setTickRate),
    ),
  ]
}

export function timeControls(player: Player, attempt: Attempt): Widget[] {
  const togglePause = async (): Promise<void> => {
    player.paused = !player.paused
  }
  const stepOnce = (): Promise<void> => {
    player.paused = true
    return player.step()
  }
  const pause = button('Pause', () => attempt(togglePause))
  const transport = {
    element: build(
      'div',
      { className: 'es-pairs' },
      pause,
      button('Step', () => attempt(stepOnce)),
    ),
    refresh(): void {
      const label = player.paused ? 'Play' : 'Pause'
      if (pause.textContent !== label) pause.textContent = label
    },
  }
  const speed = choice<number>(
    'Speed',
    SPEEDS,
    () => player.timeScale,
    (scale) => {
      player.timeScale = scale
    },
  )
  return [
    group('es-pairs', transport, speed),
    rewindBar(player, attempt),
    group(
      'es-pairs',
      readout('Tick', () => String(player.tick)),
      readout('Rewindable', () => `${player.history.rewindableSeconds.toFixed(1)} s`),
    ),
  ]
}

export function replayControls(player: Player, attempt: Attempt): Widget[] {
  const place = build('p', { role: 'status', className: 'es-place' })
  const keep = async (): Promise<void> => {
    place.textContent = ''
    place.textContent = `Saved: ${await player.keepReplay()}`
    place.scrollIntoView({ block: 'nearest' })
  }
  return [
    {
      element: build(
        'div',
        {},
        button('Save this run', () => attempt(keep)),
        place,
      ),
      refresh(): void {},
    },
  ]
}

export function costFigures(player: Player, frames: Graph, ticks: Graph): Widget[] {
  const { figures } = player
  const entityCount = (): number => {
    const { ids, count } = player.picture
    return ids.subarray(0, count).reduce((sum, id) => sum + Math.sign(id), 0)
  }
  return [
    frames,
    ticks,
    group(
      'es-pairs',
      readout('Display', () => (figures.refreshHz > 0 ? `${figures.refreshHz.toFixed(2)} Hz` : 'variable')),
      readout('Frames', () => (frames.mean > 0 ? `${Math.round(1000 / frames.mean)} a second` : '–')),
      readout({ webgl: 'WebGL', canvas: 'Canvas', none: 'Views' }[player.painter], () => milliseconds(figures.paintMs)),
      readout('Entities', () => String(entityCount())),
    ),
  ]
}

export function overlayControls({ shown }: Overlay, onChanged: () => void): Widget[] {
  const toggles = (['Colliders', 'Contacts', 'Joints', 'Poses'] as const).map((layer) =>
    toggle(
      layer,
      () => shown.has(layer),
      (on) => {
        if (on) shown.add(layer)
        else shown.delete(layer)
        onChanged()
      },
    ),
  )
  return [group('es-pairs', ...toggles)]
}

function rewindBar(player: Player, attempt: Attempt): Widget {
  const bar = build('input', { type: 'range', ariaLabel: 'Rewind' })
  let seeking = false
  // A drag sends positions faster than the game can rewind, so only the newest is used.
  const seek = async (): Promise<void> => {
    let reached: number | undefined
    while (reached !== bar.valueAsNumber) {
      reached = bar.valueAsNumber
      await player.rewindTo(Math.max(reached, player.history.first))
    }
  }
  bar.oninput = async () => {
    player.paused = true
    if (seeking) return
    seeking = true
    await attempt(seek)
    seeking = false
  }
  bar.onpointerdown = () => {
    player.paused = true
  }
  bar.onpointerup = () => bar.blur()
  return {
    element: bar,
    refresh(): void {
      const { first, last } = player.history
      if (!seeking) Object.assign(bar, { min: first, max: last, value: player.tick, disabled: first >= last })
    },
  }
}

function group(className: string, ...widgets: Widget[]): Widget {
  return {
    element: build('div', { className }, ...widgets.map((widget) => widget.element)),
    refresh(): void {
      for (const widget of widgets) widget.refresh()
    },
  }
}
