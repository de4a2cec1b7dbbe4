import type { Scene } from 'evenstep'
import { spawnHero } from './hero.ts'
import { type Journey, STAGES } from './journey.ts'
import type { Frame, Names, Tick } from './names.ts'
import { forgetJourney, hasProgress } from './progress.ts'
import { prompt } from './prompts.ts'
import { moveWeather, spawnScenery } from './scenery.ts'
import { BRASS, board, HEIGHT, JADE, WIDTH, write } from './screen.ts'

const MIDDLE = WIDTH / 2
/** The board on which a journey is continued or given up, and how far its two choices are from the middle. */
const BOARD = { top: 94, width: 220, height: 52, apart: 50 }

interface Title {
  seconds: number
  /** The player has chosen a new journey, and is asked whether to lose the old one. */
  isAsking: boolean
  /** The left choice is 0. “No” takes the place of “New journey”, so that pressing twice loses nothing. */
  choice: 0 | 1
  /** Which way the run axis pointed in the last tick, so that a held key chooses only once. */
  way: number
}

export const title: Scene<Title, Journey, Names> = {
  setup(context) {
    const course = spawnScenery(context, STAGES[0])
    spawnHero(context, course.start)
    context.camera.teleport(MIDDLE, course.bottom - HEIGHT / 2)
    moveWeather(context)
    return { seconds: 0, isAsking: false, choice: 0, way: 0 }
  },

  tick(context, state, journey) {
    const { input, audio, dt } = context
    state.seconds += dt
    if (hasProgress(journey) ? !choose(context, state) : !input.pressed('jump') && !input.pointer.pressed) return
    audio.play('lantern')
    if (!hasProgress(journey) || (state.isAsking && state.choice === 0)) forgetJourney(context, journey)
    else if (state.choice === 1) {
      Object.assign(state, { isAsking: !state.isAsking, choice: state.isAsking ? 0 : 1 })
      return
    }
    context.scenes.go(journey.results.length < STAGES.length ? 'level' : 'ending')
  },

  draw(frame, state, journey) {
    write(frame, 'Second Wind', MIDDLE, 56, { scale: 5, colour: BRASS })
    write(frame, 'Three clocks have stopped. One fox can turn back time.', MIDDLE, 72)
    write(frame, 'Reach the clock at the end of each level.', MIDDLE, 82)
    if (hasProgress(journey)) drawChoices(frame, state, journey)
    else if (state.seconds % 1.2 < 0.9)
      write(frame, prompt('Press {jump}', journey), MIDDLE, 192, { scale: 2, colour: JADE })
    const keys = '{left} {right}: run     {jump}: jump     {rewind}: rewind     {pause}: pause'
    write(frame, prompt(keys, journey), MIDDLE, HEIGHT - 10)
    if (journey.best > 0) write(frame, `Best ${journey.best}`, WIDTH - 6, 12, { align: 'right', colour: BRASS })
  },
}

/** Moves between the two choices, and says whether one was taken. */
function choose({ input }: Tick, state: Title): boolean {
  const { pressed, screenX, screenY } = input.pointer
  const way = Math.sign(input.axis('run'))
  if (way !== 0 && way !== state.way) state.choice = way < 0 ? 0 : 1
  state.way = way
  const isOnBoard =
    Math.abs(screenX - MIDDLE) < BOARD.width / 2 && screenY > BOARD.top && screenY < BOARD.top + BOARD.height
  if (!pressed || !isOnBoard) return input.pressed('jump')
  state.choice = screenX < MIDDLE ? 0 : 1
  return true
}

function drawChoices(frame: Frame, { isAsking, choice }: Title, journey: Journey): void {
  const { top, width, height, apart } = BOARD
  const finished = journey.results.length
  const place =
    finished < STAGES.length ? `You are in level ${finished + 1} of ${STAGES.length}.` : 'All three clocks run.'
  board(frame, top, width, height)
  write(frame, isAsking ? 'Start again, and lose this journey?' : place, MIDDLE, top + 14, { colour: BRASS })
  for (const [index, name] of (isAsking
    ? ['Yes, start again', 'No, keep it']
    : ['Continue', 'New journey']
  ).entries()) {
    const x = MIDDLE + (index === 0 ? -apart : apart)
    if (index === choice) write(frame, `> ${name} <`, x, top + 29, { colour: JADE })
    else write(frame, name, x, top + 29)
  }
  write(frame, prompt('Press {jump}', journey), MIDDLE, top + 44)
}
