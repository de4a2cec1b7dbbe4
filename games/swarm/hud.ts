import type { DrawContext } from 'evenstep'
import { type Records, VIEW } from './arena.ts'
import type { Battle } from './battle.ts'
import { FOES, type Kind } from './foes.ts'
import { DIM, figure, PALE, write } from './lettering.ts'
import { BARREL_COSTS, barrelsOf } from './ship.ts'
import { hexOf } from './sparks.ts'
import { WAVES } from './waves.ts'

const [WIDTH, HEIGHT] = VIEW
const EDGE = 28

export function drawHud(context: DrawContext, battle: Battle, { prompts }: Records): void {
  if (battle.outcome) drawOutcome(context, battle, prompts.start)
  else drawFigures(context, battle)
}

function drawFigures(context: DrawContext, battle: Battle): void {
  const { canvas, image } = context
  const { ship, score, wave, toBeat } = battle
  write(canvas, figure(score), EDGE, 52, 32, PALE, 'left')
  write(canvas, `Best ${figure(Math.max(score, toBeat))}`, EDGE, 76, 14, DIM, 'left')
  write(canvas, `Wave ${wave} / ${WAVES.length}`, WIDTH - EDGE, 46, 20, PALE, 'right')

  write(canvas, 'Shields', EDGE, HEIGHT - 62, 12, DIM, 'left')
  for (let at = 0; at < ship.shields; at++) canvas.drawImage(image('ship'), EDGE - 8 + 34 * at, HEIGHT - 58, 40, 40)
  write(canvas, 'Novas', WIDTH - EDGE, HEIGHT - 62, 12, DIM, 'right')
  for (let at = 1; at <= ship.novas; at++)
    canvas.drawImage(image('gate'), WIDTH - EDGE + 2 - 38 * at, HEIGHT - 58, 40, 40)

  const barrels = barrelsOf(ship)
  const [from, to] = [BARREL_COSTS[barrels - 2] ?? 0, BARREL_COSTS[barrels - 1]]
  write(canvas, `Power × ${barrels}`, WIDTH / 2, HEIGHT - 44, 14, hexOf('gold'))
  drawBar(context, HEIGHT - 34, 220, to ? (ship.motes - from) / (to - from) : 1, hexOf('gold'))

  drawMarks(context, battle)
  if (battle.seconds < 2) {
    canvas.globalAlpha = Math.min(1, 4 * battle.seconds, 2 - battle.seconds)
    write(canvas, wave === WAVES.length ? 'The queen' : `Wave ${wave}`, WIDTH / 2, 210, 52)
  }
}

function drawBar({ canvas }: DrawContext, y: number, width: number, share: number, colour: string): void {
  canvas.fillStyle = '#ffffff24'
  canvas.fillRect((WIDTH - width) / 2, y, width, 6)
  canvas.fillStyle = colour
  canvas.fillRect((WIDTH - width) / 2, y, width * share, 6)
}

/** Marks the edge of the screen toward each that is beyond it. Blended poses keep the marks as even as the rest. */
function drawMarks(context: DrawContext, { marked }: Battle): void {
  const { canvas, camera, pose } = context
  for (const foe of marked) {
    if (!foe.alive) continue
    const kind: Kind = foe.data.kind
    if (foe.name === 'queen') drawBar(context, 36, 520, foe.data.health / FOES.queen.health, hexOf('pink'))
    const place = pose(foe)
    const [x, y] = [place.x - camera.x, place.y - camera.y]
    const beyond = Math.max(Math.abs(x) / (WIDTH / 2 - 8), Math.abs(y) / (HEIGHT / 2 - 8))
    if (beyond < 1.03) continue
    canvas.save()
    canvas.translate(WIDTH / 2 + x / beyond, HEIGHT / 2 + y / beyond)
    canvas.rotate(Math.atan2(y, x))
    canvas.fillStyle = hexOf(FOES[kind].colour)
    canvas.beginPath()
    canvas.moveTo(0, 0)
    canvas.lineTo(-16, 8)
    canvas.lineTo(-16, -8)
    canvas.fill()
    canvas.restore()
  }
}

function drawOutcome({ canvas }: DrawContext, { outcome, score, toBeat, wave, seconds }: Battle, start: string): void {
  const won = outcome === 'won'
  canvas.globalAlpha = Math.min(1, seconds)
  canvas.fillStyle = '#04040eb8'
  canvas.fillRect(0, 200, WIDTH, 320)
  write(canvas, won ? 'The swarm is broken' : `Lost in wave ${wave}`, WIDTH / 2, 285, 44, hexOf(won ? 'cyan' : 'pink'))
  write(canvas, figure(score), WIDTH / 2, 370, 60)
  if (score > toBeat) write(canvas, 'A new best', WIDTH / 2, 412, 20, hexOf('gold'))
  else write(canvas, `Best ${figure(toBeat)}`, WIDTH / 2, 412, 20, DIM)
  const prompt = `${start} to ${won ? 'go on' : 'try again'}`
  if (seconds > 1.5) write(canvas, prompt, WIDTH / 2, 480, 16)
}
