import { join } from 'node:path'
import { simulate } from 'evenstep/testing'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeWav } from '../../tools/art/sound/wav.ts'
import { blocks } from '../docs/blocks.ts'
import { writeFiles } from '../support/command.ts'

test("the guide's game plays with no window and no device", async () => {
  const scratch = scratchFolder()
  onTestFinished(() => scratch.remove())
  const { code } = blocks.find(({ file }) => file === 'sound/game.ts')
  writeFiles(scratch.path, { 'game.ts': code })
  for (const name of ['horn', 'motor', 'theme']) writeWav(join(scratch.path, `${name}.wav`), new Float32Array(100))
  const run = await simulate(scratch.path)
  run.press('drive')
  run.press('honk')
  run.step(60)
  expect(run.state.car.x).toBeCloseTo(300, 6)
  run.dispose()
})
