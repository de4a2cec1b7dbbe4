import type { DrawContext } from 'evenstep'
import { CHECKPOINTS, FINISH_X } from './course.ts'
import { COG_SECONDS, ENGINES, type Race, resultOf } from './race.ts'

type Canvas = DrawContext['canvas']

const INK = '#2b2a3d'
const PANEL = '#2b2a3dcc'
const GOLD = '#ffd84d'

export function drawHud(context: DrawContext, race: Race, engine: string, best: number | undefined): void {
  const { canvas, image } = context
  canvas.textAlign = 'center'
  panel(canvas, 16, 16, 220, 40, PANEL)
  write(canvas, `${race.seconds.toFixed(1)} s`, 70, 44, 22, '#fff')
  canvas.drawImage(image('cog'), 130, 24, 24, 24)
  write(canvas, `${race.cogs} / ${race.course.cogs}`, 192, 42, 16, GOLD)
  drawProgress(context, race)

  panel(canvas, 660, 16, 284, 40, PANEL)
  panel(canvas, 672, 25, 22, 22, '#fff3')
  write(canvas, 'E', 683, 41, 14, '#fff')
  for (const [index, name] of ENGINES.entries()) {
    if (name === engine) panel(canvas, 702 + 79 * index, 22, 78, 28, GOLD)
    write(canvas, name, 741 + 79 * index, 41, 15, name === engine ? INK : '#fffa')
  }

  if (race.phase === 'ready') {
    announce(canvas, 'Race to the chequered flag', '← → drive     ↑ ↓ lean     E changes engine     R recovers')
  } else if (race.phase === 'crashed') {
    announce(canvas, 'Ouch!', 'Back to the last flag')
  } else if (race.phase === 'finished') {
    const saved = `${race.cogs} cogs saved you ${(race.cogs * COG_SECONDS).toFixed(1)} s`
    announce(
      canvas,
      `Finished in ${resultOf(race).toFixed(1)} s`,
      `${saved}     Best ${best?.toFixed(1)} s     R races again`,
    )
  }
}

function drawProgress({ canvas, pose }: DrawContext, { car, checkpoint }: Race): void {
  const along = (x: number): number => 288 + 320 * Math.max(0, Math.min(1, x / FINISH_X))
  panel(canvas, 280, 28, 336, 16, PANEL)
  for (const [index, x] of [...CHECKPOINTS, FINISH_X].entries()) {
    panel(canvas, along(x) - 3, 33, 6, 6, index <= checkpoint ? GOLD : '#fff8')
  }
  panel(canvas, along(pose(car.chassis).x) - 8, 28, 16, 16, '#f0523f')
}

function announce(canvas: Canvas, title: string, detail: string): void {
  panel(canvas, 230, 96, 500, 92, PANEL)
  write(canvas, title, 480, 138, 28, GOLD)
  write(canvas, detail, 480, 168, 14, '#fff')
}

function panel(canvas: Canvas, x: number, y: number, width: number, height: number, colour: string): void {
  canvas.fillStyle = colour
  canvas.beginPath()
  canvas.roundRect(x, y, width, height, 14)
  canvas.fill()
}

function write(canvas: Canvas, text: string, x: number, y: number, size: number, colour: string): void {
  canvas.font = `bold ${size}px sans-serif`
  canvas.fillStyle = colour
  canvas.fillText(text, x, y)
}
