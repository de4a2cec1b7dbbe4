import { GEAR_FRAME, JEWEL_FRAME } from './assets.ts'
import { type Journey, pointsOf, scoreOf } from './journey.ts'
import type { Frame } from './names.ts'
import type { Play } from './play.ts'
import { prompt } from './prompts.ts'
import { WIND_SECONDS } from './rewind.ts'
import { BRASS, board, HEIGHT, INK, icon, JADE, minutes, WIDTH, wash, write } from './screen.ts'

const MIDDLE = WIDTH / 2
const METER_PX = 60
const FADE_TICKS = 18
const BANNER_SECONDS = 2.5

export function drawLevel(frame: Frame, play: Play, journey: Journey): void {
  const { phase, timeless } = play
  if (timeless.rewinding > 0) drawRewinding(frame, timeless.rewinding)
  if (phase === 'hurt') wash(frame, INK, Math.min(0.45, play.ticks / 40))
  drawJewels(frame, play)
  drawCounters(frame, play)
  if (phase === 'won') drawResult(frame, play, journey)
  else if (phase === 'hurt') {
    write(frame, prompt('Hold {rewind} to rewind', journey), MIDDLE, 60, { scale: 2, colour: JADE })
    write(
      frame,
      prompt(`or press {jump} to go back to the ${journey.lantern ? 'lantern' : 'start'}`, journey),
      MIDDLE,
      74,
    )
  } else if (timeless.rewinding === 0) {
    if (timeless.seconds < BANNER_SECONDS) {
      write(frame, `Level ${journey.results.length + 1}`, MIDDLE, 48, { colour: BRASS })
      write(frame, play.course.title, MIDDLE, 66, { scale: 2 })
    }
    if (play.sign) {
      board(frame, HEIGHT - 24, 250, 19)
      write(frame, prompt(play.sign, journey), MIDDLE, HEIGHT - 12)
    }
    wash(frame, INK, 1 - play.ticks / FADE_TICKS)
  }
}

/** They bob by the clock that never goes back. */
function drawJewels(frame: Frame, { course, timeless: { jewels, seconds } }: Play): void {
  const glint = Math.floor(seconds * 12) % 16
  frame.inWorld(() => {
    for (const { id, x, y } of course.jewels)
      if (!jewels.includes(id))
        icon(frame, JEWEL_FRAME + (glint < 4 ? glint : 0), x, y + Math.round(2 * Math.sin(3 * seconds)))
  })
}

function drawCounters(frame: Frame, { course, gears, timeless }: Play): void {
  const { canvas } = frame
  icon(frame, GEAR_FRAME, 12, 12)
  write(frame, `${gears.length}/${course.gears}`, 22, 15, { align: 'left' })
  icon(frame, JEWEL_FRAME, 60, 12)
  write(frame, `${timeless.jewels.length}/${course.jewels.length}`, 70, 15, { align: 'left' })
  write(frame, minutes(timeless.seconds), WIDTH - 6, 15, { align: 'right' })
  write(frame, '<<', MIDDLE - METER_PX / 2 - 4, 15, { align: 'right', colour: JADE })
  canvas.fillStyle = INK
  canvas.fillRect(MIDDLE - METER_PX / 2 - 1, 9, METER_PX + 2, 7)
  canvas.fillStyle = JADE
  canvas.fillRect(MIDDLE - METER_PX / 2, 10, Math.round((METER_PX * timeless.wind) / WIND_SECONDS), 5)
}

/** Like a tape that is wound back. */
function drawRewinding(frame: Frame, ticks: number): void {
  wash(frame, '#147a62', Math.min(0.3, ticks / 20))
  frame.canvas.fillStyle = '#ffffff24'
  for (let band = 1; band <= 4; band++)
    frame.canvas.fillRect(0, HEIGHT - ((ticks * (band + 2) + 70 * band) % HEIGHT), WIDTH, band)
}

function drawResult(frame: Frame, { ticks }: Play, journey: Journey): void {
  const result = journey.results[journey.results.length - 1]
  const points = pointsOf(result)
  const rows = [
    ['Gears', result.gears, points.gears],
    ['Beetles', result.beetles, points.beetles],
    ['Jewels', result.jewels, points.jewels],
    ['Time', minutes(result.seconds), points.time],
    ['Score', '', scoreOf(journey.results)],
  ]
  board(frame, 40, 160, 120)
  write(frame, result.title, MIDDLE, 60, { scale: 2, colour: BRASS })
  for (const [index, [label, count, score]] of rows.slice(0, ticks / 8).entries()) {
    const y = 78 + 12 * index
    const colour = label === 'Score' ? BRASS : undefined
    write(frame, `${label}`, MIDDLE - 60, y, { align: 'left', colour })
    write(frame, `${count}`, MIDDLE + 14, y, { align: 'right' })
    write(frame, `${score}`, MIDDLE + 60, y, { align: 'right', colour })
  }
  if (ticks > 40) write(frame, prompt('Press {jump}', journey), MIDDLE, 148, { colour: JADE })
}
