import { type Context, defineSequence, type Sequence, type SequenceStep } from 'evenstep'
import { foes } from '../foes/foe.ts'
import { effects } from '../state/effects.ts'
import type { Floor, Speaker, StoryName } from '../state/floor.ts'
import { award } from './achievements.ts'
import { showBlast } from './bombs.ts'
import { shake } from './cameras.ts'
import { buy } from './shop.ts'

const LETTERS_A_SECOND = 55

/** Shows a line, and waits until it has been read. A # in its key stands for the number of the floor. */
function say(speaker: Speaker, message: string): SequenceStep<Floor>[] {
  const show: SequenceStep<Floor> = (_, floor) => {
    floor.line = { speaker, message: message.replace('#', String(floor.run.depth)), letters: 0 }
  }
  return [show, { until: (_, { line }) => !line }]
}

const STORIES: Record<StoryName, Sequence<Floor>> = {
  welcome: defineSequence<Floor>([0.6, ...say('pedlar', 'line.welcome'), ...say('pedlar', 'line.task')]),

  trade: defineSequence<Floor>([
    ...say('pedlar', 'line.floor#'),
    (_, floor) => {
      floor.shopping = true
    },
    { until: (_, { shopping }) => !shopping },
  ]),

  awakening: defineSequence<Floor>([
    ({ audio }) => audio.music(undefined),
    0.5,
    ...say('gloom', 'line.threat'),
    (context, floor) => {
      for (const { data } of foes.all(context.world)) data.mind.awake = true
      floor.bossHealth = 1
      context.audio.play('roar')
      context.audio.music('battle', { volume: 0.6 })
      shake(context, 5, 1)
    },
    0.8,
  ]),

  victory: defineSequence<Floor>([
    (context, floor) => {
      for (const foe of foes.all(context.world)) {
        showBlast(context, floor, foe)
        foe.remove()
      }
      context.audio.music(undefined)
      context.audio.play('roar', { pitch: 0.7 })
      floor.bossHealth = undefined
    },
    1.2,
    ...say('gloom', 'line.farewell'),
    (context, floor) => {
      context.use(effects).setAmbient('main', '#fff0dc')
      context.audio.play('kindle')
      award(context, floor, 'dawn')
    },
    1.2,
    (_, floor) => {
      floor.outcome = 'won'
    },
  ]),

  defeat: defineSequence<Floor>([
    ({ audio, use }, floor) => {
      floor.bossHealth = undefined
      audio.music(undefined)
      audio.play('roar', { pitch: 0.6, volume: 0.6 })
      for (const { entity } of floor.heroes) use(effects).setLight(entity, { radius: 30 })
    },
    1.3,
    (_, floor) => {
      floor.outcome = 'lost'
    },
  ]),
}

/** Starts a cut-scene. Everybody stands still until it is over. */
export function tell({ world }: Context, floor: Floor, name: StoryName): void {
  floor.story = { name, progress: STORIES[name].start(floor) }
  for (const hero of floor.heroes) hero.prompt = undefined
  for (const foe of foes.all(world)) foe.vx = foe.vy = 0
  for (const missile of [...world.all('hex'), ...world.all('spark')]) missile.remove()
}

export function tickStory(context: Context, floor: Floor): void {
  const { input, views, translate, dt } = context
  const { story, line, run } = floor
  if (!story) return
  const goesOn = input.pressed('use') || views.messages.some(({ name }) => name === 'next')
  if (line) {
    // The first press shows the whole line, and the second goes on.
    const { length } = translate(line.message, { name: run.name })
    if (goesOn && line.letters >= length) floor.line = undefined
    line.letters = goesOn ? length : Math.min(length, line.letters + LETTERS_A_SECOND * dt)
  } else if (floor.shopping) {
    for (const { name, data } of views.messages) {
      if (name !== 'buy' || !buy(run, data)) continue
      context.audio.play('coin', { pitch: 0.8 })
      award(context, floor, 'patron')
    }
    floor.shopping = !goesOn
  }
  if (!STORIES[story.name].tick(context, story.progress)) floor.story = undefined
}
