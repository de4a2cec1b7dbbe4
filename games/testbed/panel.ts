// The lists at the side, and the caption.
import type { World } from 'evenstep'
import { ENGINES, EXHIBITS, placeOf } from './catalogue.ts'
import { GOLD } from './exhibit.ts'

export const SIZE = [1280, 720] as const
export const PANEL_WIDTH = 220

const ROW_HEIGHT = 30
const SCENES_TOP = 56
const ENGINES_TOP = 436
const LEFT = 24
const INK = '#141927'
const TEXT = '#c9d2f0'
const FAINT = '#7d8ab5'

const rowY = (top: number, index: number): number => top + (index + 0.5) * ROW_HEIGHT

export function spawnPanel(world: World): void {
  const [width, height] = SIZE
  const block = (name: string, x: number, y: number, box: readonly [number, number], fill: string): void => {
    world.spawn({ name, x, y, shape: { box }, blend: 'none', look: { fill, layer: 'panel' } })
  }
  const write = (text: string, x: number, y: number, fontSize: number, fill: string, name?: string): void => {
    world.spawn({ name, x, y, depth: 1, look: { text, fontSize, fill, align: 'left', bold: true, layer: 'panel' } })
  }
  block('side', PANEL_WIDTH / 2, height / 2, [PANEL_WIDTH, height], '#0d111c')
  for (const name of ['chosen scene', 'chosen engine'])
    block(name, PANEL_WIDTH / 2, 0, [PANEL_WIDTH - LEFT, ROW_HEIGHT - 2], GOLD)
  write('SCENE', LEFT, SCENES_TOP - 18, 13, FAINT)
  write('ENGINE', LEFT, ENGINES_TOP - 18, 13, FAINT)
  for (const [index, { name }] of EXHIBITS.entries()) write(name, LEFT, rowY(SCENES_TOP, index), 17, TEXT, name)
  for (const [index, name] of ENGINES.entries()) write(name, LEFT, rowY(ENGINES_TOP, index), 17, TEXT, name)
  write('', LEFT, height - 52, 13, FAINT, 'help')
  write('', PANEL_WIDTH + 32, 42, 30, '#fff', 'title')
  write('', PANEL_WIDTH + 32, 76, 17, TEXT, 'expected')
  world.spawn({
    name: 'figure',
    x: width - 32,
    y: 42,
    look: { text: '', fontSize: 22, fill: GOLD, align: 'right', bold: true, layer: 'panel' },
  })
}

export function setText(world: World, name: 'help' | 'title' | 'expected' | 'figure', text: string): void {
  world.find(name)?.setLook({ text })
}

export function markChoices(world: World, scene: number): void {
  const mark = (marker: string, top: number, names: readonly string[], chosen: number): void => {
    world.find(marker)?.teleport(PANEL_WIDTH / 2, rowY(top, chosen))
    for (const [index, name] of names.entries()) world.find(name)?.setLook({ fill: index === chosen ? INK : TEXT })
  }
  mark(
    'chosen scene',
    SCENES_TOP,
    EXHIBITS.map(({ name }) => name),
    scene,
  )
  mark('chosen engine', ENGINES_TOP, ENGINES, placeOf(world.physics))
}

/** The index of the scene or the engine that is listed at that height of the panel. */
export function rowAt(screenY: number): { scene?: number; engine?: number } {
  const indexIn = (top: number, count: number): number | undefined => {
    const index = Math.floor((screenY - top) / ROW_HEIGHT)
    return index >= 0 && index < count ? index : undefined
  }
  return { scene: indexIn(SCENES_TOP, EXHIBITS.length), engine: indexIn(ENGINES_TOP, ENGINES.length) }
}
