import { simulate } from 'evenstep/testing'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'

function folderWith(files) {
  const scratch = scratchFolder()
  onTestFinished(() => scratch.remove())
  return writeFiles(scratch.path, files)
}

test('text, JSON, bytes and raw imports are read as people save them, and each reading is a copy', async () => {
  const folder = folderWith({
    'game.ts': `import raw from './récit 1.txt?raw'
      export default {
        assets: { story: { text: 'récit 1.txt' }, none: { text: 'empty.txt' }, items: { json: 'items.json' }, blob: { bytes: 'a.bin' } },
        setup: () => ({ raw }),
      }`,
    'récit 1.txt': '\uFEFFIl était\r\nune fois',
    'empty.txt': '',
    'items.json': Buffer.from('\uFEFF{"épée":[9]}', 'utf16le'),
    'a.bin': Uint8Array.of(255, 0, 13, 10),
  })
  const { state, context } = await simulate(folder)
  const { assets } = context
  assets.json('items').épée.push(1)
  assets.bytes('blob').fill(7)
  expect([state.raw, assets.text('story'), assets.text('none')]).toEqual([
    'Il était\nune fois',
    'Il était\nune fois',
    '',
  ])
  expect([assets.json('items'), [...assets.bytes('blob')]]).toEqual([{ épée: [9] }, [255, 0, 13, 10]])
  expect(() => assets.json('story')).toThrow("assets.json: unknown json asset 'story'. Choose 'items'.")
})

test.each([
  [{ json: 'a' }, '{"a":', "asset 'data': 'a' is not valid JSON"],
  [{ text: 'a' }, Uint8Array.of(0x80, 0x81), "asset 'data': 'a' is not text. Save it as UTF-8."],
  [{ bytes: 'b' }, '', "asset 'data': 'b' is missing"],
  [{ sound: 'b', stream: true }, '', "asset 'data': 'b' is missing"],
])('a bad file is named before the game starts: %j', async (data, content, message) => {
  await expect(simulate({ assets: { data }, setup() {} }, { folder: folderWith({ a: content }) })).rejects.toThrow(
    message,
  )
})
