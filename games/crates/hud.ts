import type { DrawContext } from 'evenstep'
import { flight } from './cannon.ts'
import type { Prompts } from './prompts.ts'
import { ROUNDS } from './rounds.ts'
import type { Match } from './rules.ts'

type Canvas = DrawContext['canvas']

const GOLD = '#ffe27a'
const FAINT = '#c9c2ee'
const AIM_DOTS = 20

/** Shows the start of the ball's flight. The barrel's angle is the blended one, so the dots move with it. */
export function drawAim({ canvas, pose }: DrawContext, { cannon }: Match): void {
  const { angle } = pose(cannon.barrel)
  canvas.fillStyle = '#fff'
  for (let dot = 1; dot <= AIM_DOTS; dot++) {
    const [x, y] = flight(angle, cannon.speed, (dot * 21) / cannon.speed)
    canvas.globalAlpha = 1 - dot / (AIM_DOTS + 3)
    canvas.beginPath()
    canvas.arc(x, y, 4 - dot / 10, 0, 2 * Math.PI)
    canvas.fill()
  }
  canvas.globalAlpha = 1
}

export function drawScore({ canvas, image }: DrawContext, match: Match): void {
  const { goal } = ROUNDS[match.round]
  write(canvas, `ROUND ${match.round + 1} OF ${ROUNDS.length}`, 24, 32, 13, FAINT, 'left')
  for (let ball = 0; ball < match.balls; ball++) canvas.drawImage(image('ball'), 24 + 28 * ball, 42, 22, 22)
  write(canvas, `BEST ${match.best}`, 936, 32, 13, FAINT, 'right')
  write(canvas, `${match.score}`, 936, 64, 28, GOLD, 'right')

  const passed = match.sunk >= goal
  const caption = passed ? `${match.sunk} SUNK. SINK THEM ALL FOR A BONUS` : `${match.sunk} OF ${goal} SUNK`
  if (match.phase === 'playing') write(canvas, caption, 480, 32, 13, FAINT)
  panel(canvas, 370, 44, 220, 10, '#0005')
  panel(canvas, 370, 44, 220 * Math.min(1, match.sunk / goal), 10, passed ? '#7be0a0' : GOLD)
}

/** Gives the goal until the round's first throw, and the keys all through the first round. */
export function drawHelp({ canvas }: DrawContext, { round, balls, phase }: Match, prompts: Prompts): void {
  if (phase !== 'playing') return
  const { goal, balls: given } = ROUNDS[round]
  if (balls === given) write(canvas, `Knock ${goal} crates into the sea with ${given} balls`, 480, 92, 22, GOLD)
  if (round > 0) return
  write(canvas, prompts.aim, 560, 508, 14, '#fff')
  write(
    canvas,
    `${prompts.throw} to throw     ${prompts.restart}: restart     ${prompts.pause}: pause`,
    560,
    528,
    14,
    '#fff',
  )
}

export function drawVerdict({ canvas }: DrawContext, { phase, bonus, score }: Match, prompts: Prompts): void {
  const cleared = bonus > 0 ? 'Clean sweep!' : 'Round won'
  const title = phase === 'won' ? cleared : phase === 'lost' ? 'Out of balls' : 'Harbour cleared!'
  panel(canvas, 250, 150, 460, 150, '#141838dd')
  write(canvas, title, 480, 202, 34, phase === 'lost' ? '#ff9a8a' : GOLD)
  write(canvas, phase === 'won' && bonus > 0 ? `Bonus ${bonus}` : `Score ${score}`, 480, 238, 20, '#fff')
  const next = phase === 'won' ? 'for the next round' : phase === 'lost' ? 'to try again' : 'to play again'
  write(canvas, `${prompts.throw} ${next}`, 480, 276, 14, FAINT)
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
  canvas.fillText(text, x, y)
}
