import { join } from 'node:path'
import { simulate } from 'evenstep/testing'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeWav } from '../../tools/art/sound/wav.ts'
import { blocks } from '../docs/blocks.ts'
import { writeFiles } from '../support/command.ts'

test("the guide's game asks for its music, its horn and its motor", async () => {
  const scratch = scratchFolder()
  onTestFinished(() => scratch.remove())
  const { code } = blocks.find(({ file }) => file === 'sound/game.ts')
  writeFiles(scratch.path, { 'game.ts': code })
  for (const name of ['horn', 'motor', 'theme']) writeWav(join(scratch.path, `${name}.wav`), new Float32Array(100))
  const run = await simulate(scratch.path)
  run.press('drive')
  run.press('honk')
  run.step(60)
  const { plays, lasting } = run.context.audio.take()
  // The horn sounds once, where the car is after one tick. The edge of the screen would be a pan of 0.75.
  expect(plays).toMatchObject([{ sound: 'horn', pan: expect.closeTo((0.75 * (100 + 200 / 60 - 400)) / 400, 6) }])
  expect(lasting).toMatchObject({ music: { sound: 'theme', volume: 0.6 }, loops: [{ sound: 'motor', pitch: 1.5 }] })
  run.release('drive')
  run.step()
  expect(run.context.audio.take()).toMatchObject({ plays: [], lasting: { loops: [{ sound: 'motor', pitch: 1 }] } })
  run.dispose()
})
