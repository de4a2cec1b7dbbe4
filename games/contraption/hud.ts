import type { DrawContext } from 'evenstep'
import { COG_COUNT } from './course.ts'
import { LAYOUT } from './layout.ts'
import type { Prompts } from './prompts.ts'
import { COG_SECONDS, ENGINES, type Race, resultOf } from './race.ts'

type Canvas = DrawContext['canvas']

const INK = '#2b2a3d'
const PANEL = '#2b2a3dcc'
const GOLD = '#ffd84d'
/** Long names of keys are squeezed to this many pixels. */
const MAX_LINE_WIDTH = 600

interface Shown {
  race: Race
  engine: string
  prompts: Prompts
}

export function drawHud(context: DrawContext, { race, engine, prompts }: Shown): void {
  const { canvas, image } = context
  panel(canvas, 16, 16, 232, 40, PANEL)
  write(canvas, clock(race.seconds), 72, 44, 22, '#fff')
  canvas.drawImage(image('cog'), 130, 24, 24, 24)
  write(canvas, `${race.cogs} / ${COG_COUNT}`, 199, 41, 14, GOLD)
  drawProgress(context, race)
  drawEngines(canvas, engine, prompts)

  if (race.phase === 'ready') {
    const best = race.toBeat === undefined ? '' : ` Your best is ${clock(race.toBeat)}.`
    announce(canvas, 'Race to the chequered flag', [
      `Each cog takes ${COG_SECONDS} s off your time.${best}`,
      `${prompts.drive}: drive     ${prompts.lean}: lean     ${prompts.recover}: back to the last flag     ${prompts.pause}: pause`,
    ])
  } else if (race.phase === 'crashed') announce(canvas, 'Ouch!', ['Back to the last flag. The clock runs on.'])
  else if (race.phase === 'finished') drawResult(canvas, race, prompts)
}

function drawEngines(canvas: Canvas, engine: string, prompts: Prompts): void {
  panel(canvas, 692, 16, 252, 60, PANEL)
  for (const [index, name] of ENGINES.entries()) {
    if (name === engine) panel(canvas, 700 + 59 * index, 22, 59, 28, GOLD)
    write(canvas, name, 729.5 + 59 * index, 41, 13, name === engine ? INK : '#fffa')
  }
  write(canvas, `${prompts.engine}: change the physics engine`, 818, 67, 11, '#fffc')
}

function drawProgress({ canvas, pose }: DrawContext, { car, checkpoint }: Race): void {
  const along = (x: number): number => 290 + 360 * Math.max(0, Math.min(1, x / LAYOUT.finish))
  panel(canvas, 272, 16, 396, 40, PANEL)
  write(canvas, LAYOUT.flags[checkpoint].leg, 470, 32, 12, '#fff')
  for (const [index, { x }] of LAYOUT.flags.entries())
    panel(canvas, along(x) - 2, 42, 4, 4, index <= checkpoint ? GOLD : '#fff8')
  panel(canvas, along(LAYOUT.finish) - 4, 40, 8, 8, '#fff')
  panel(canvas, along(pose(car.chassis).x) - 6, 38, 12, 12, '#f0523f')
}

/** Shows the sum that leads from the clock to the result. */
function drawResult(canvas: Canvas, race: Race, prompts: Prompts): void {
  const { seconds, cogs, toBeat } = race
  const isBest = resultOf(race) < (toBeat ?? Infinity)
  const rows = [
    ['On the clock', clock(seconds), '#fff'],
    [`${cogs} cogs at ${COG_SECONDS} s each`, `− ${clock(cogs * COG_SECONDS)}`, '#fff'],
    ['Your time', clock(resultOf(race)), GOLD],
    ['Best before this race', toBeat === undefined ? 'none' : clock(toBeat), '#fffa'],
  ]
  panel(canvas, 280, 96, 400, 212, PANEL)
  write(canvas, isBest ? 'Finished: a new best!' : 'Finished!', 480, 138, 28, GOLD)
  for (const [index, [label, time, colour]] of rows.entries()) {
    write(canvas, label, 320, 174 + 26 * index, 16, colour, 'left')
    write(canvas, time, 640, 174 + 26 * index, 16, colour, 'right')
  }
  write(canvas, `${prompts.recover}: race again`, 480, 288, 14, '#fff')
}

/** As minutes, seconds and tenths: 2:07.5. */
function clock(seconds: number): string {
  const tenths = Math.round(10 * seconds)
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`
}

function announce(canvas: Canvas, title: string, lines: readonly string[]): void {
  panel(canvas, 160, 96, 640, 68 + 24 * lines.length, PANEL)
  write(canvas, title, 480, 138, 28, GOLD)
  for (const [index, line] of lines.entries()) write(canvas, line, 480, 168 + 24 * index, 14, '#fff')
}

function panel(canvas: Canvas, x: number, y: number, width: number, height: number, colour: string): void {
  canvas.fillStyle = colour
  canvas.beginPath()
  canvas.roundRect(x, y, width, height, 14)
  canvas.fill()
}

function write(
  canvas: Canvas,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: Canvas['textAlign'] = 'center',
): void {
  canvas.font = `bold ${size}px sans-serif`
  canvas.textAlign = align
  canvas.fillStyle = colour
  canvas.fillText(text, x, y, MAX_LINE_WIDTH)
}
