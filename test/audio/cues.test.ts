import { expect, test } from 'vitest'
import { AudioCommands } from '../../renderer/sim/systems/audio/audio-commands.ts'
import { Listener } from '../../renderer/sim/systems/audio/listener.ts'

const NAMES = ['hit', 'motor', 'theme', ...Array.from({ length: 17 }, (_, index) => `hum${index}`)]

/** For a game 800 px wide, whose camera shows the world from x = 1,000. */
function newCues() {
  const sounds = new Map(NAMES.map((name) => [name, `${name}.wav`]))
  return new AudioCommands({ sounds }, new Listener({ x: 1400, y: 300, toScreen: (x, y) => [x - 1000, y] }, [800, 600]))
}

test('a sound is reported once, and quiet ticks report nothing', () => {
  const audio = newCues()
  audio.play('hit', { pitch: 2 })
  expect(audio.take().plays).toEqual([{ sound: 'hit', volume: 1, pan: 0, pitch: 2, group: 'effects' }])
  expect(audio.take()).toBeUndefined()
})

test('a place in the world is panned by where the camera shows it', () => {
  const audio = newCues()
  for (const x of [-5000, 1000, 1400, 1600, 9000]) audio.play('hit', { x })
  expect(audio.take().plays.map(({ pan }) => pan)).toEqual([-0.75, -0.75, 0, 0.375, 0.75])
})

test('naming the music or a loop again each tick changes nothing', () => {
  const audio = newCues()
  const tick = () => {
    audio.music('theme')
    audio.loop('motor', { pitch: 1.5 })
    return audio.take()
  }
  expect(tick().lasting).toMatchObject({ music: { sound: 'theme', group: 'music' }, loops: [{ pitch: 1.5 }] })
  expect(tick()).toBeUndefined()
})

test('leaving a scene ends its loops and keeps the music, and going back in time brings them back', () => {
  const audio = newCues()
  audio.music('theme')
  audio.loop('motor')
  const saved = audio.save()
  audio.leaveScene()
  expect(audio.take().lasting).toMatchObject({ music: { sound: 'theme' }, loops: [] })
  audio.load(structuredClone(saved))
  expect(audio.take().lasting.loops).toMatchObject([{ sound: 'motor' }])
})

test('sounds that nobody takes do not pile up', () => {
  const audio = newCues()
  for (let count = 0; count < 10_000; count++) audio.play(NAMES[count % NAMES.length])
  expect(audio.take().plays.length).toBeLessThanOrEqual(64)
})

test('a flood of one sound in a tick does not crowd out another', () => {
  const audio = newCues()
  for (let count = 0; count < 500; count++) audio.play('hit')
  audio.play('motor')
  expect(audio.take().plays.map(({ sound }) => sound)).toContain('motor')
})

test.each([
  [(audio) => audio.play('hti'), "audio.play: unknown sound 'hti'. Did you mean 'hit'?"],
  [(audio) => audio.play('hit', { volume: Number.NaN }), 'audio.play: volume needs a number from 0 to 4, got NaN.'],
  [(audio) => audio.play('hit', { pitch: 0 }), 'audio.play: pitch needs a number from 0.0625 to 16, got 0.'],
  [(audio) => audio.play('hit', { pan: 0, x: 0 }), 'pan needs to be left out where x is given'],
  [(audio) => audio.loop('motor', { group: 'voice' }), "audio.loop: unknown group 'voice'"],
  [(audio) => audio.music('theme', { fade: -1 }), 'audio.music: fade needs a number from 0 to 60, got -1.'],
  [(audio) => audio.music('theme', { loop: true }), "audio.music: unknown option 'loop'"],
])('a wrong call is named, and sounds nothing: %#', (call, message) => {
  const audio = newCues()
  expect(() => call(audio)).toThrow(message)
  expect(audio.take()).toBeUndefined()
})

test('a seventeenth loop is refused', () => {
  const audio = newCues()
  for (let index = 0; index < 16; index++) audio.loop(`hum${index}`)
  expect(() => audio.loop('hum16')).toThrow("audio.loop: 'hum16' would be one more than the 16 loops")
})
