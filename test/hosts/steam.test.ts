import { join } from 'node:path'
import { steam } from 'evenstep/steam'
import { expect, test, vi } from 'vitest'
import { steamStandIn } from './steam-stand-in.ts'

const init = vi.hoisted(() => vi.fn())
vi.mock('steamworks.js', () => ({ default: { init } }))

function withSteam() {
  const { client, stored } = steamStandIn()
  init.mockReset().mockReturnValue(client)
  return { ...steam({ appId: 480 }), stored }
}

test("the status gives the player's name and language, and Steam is reached once, with the app's id", async () => {
  const { steamStatus } = withSteam()
  await steamStatus()
  expect(await steamStatus()).toEqual({
    running: true,
    name: 'Anna Müller2',
    id: '76561197960265729',
    language: 'brazilian',
    locale: 'pt-BR',
    onDeck: false,
    cloudEnabled: true,
    cloudFolder: join(process.cwd(), 'saves'),
  })
  expect(init.mock.calls).toEqual([[480]])
})

test('an achievement is unlocked and cleared, and an unknown one is not taken', async () => {
  const { unlockAchievement, clearAchievement, hasAchievement } = withSteam()
  expect([await unlockAchievement('WIN'), await hasAchievement('WIN')]).toEqual([true, true])
  expect([await clearAchievement('WIN'), await hasAchievement('WIN')]).toEqual([true, false])
  expect(await unlockAchievement('WINN')).toBe(false)
})

test('a statistic is stored with each change, and only as a whole number of 32 bits', async () => {
  const { setStat, addToStat, getStat, stored } = withSteam()
  await Promise.all([setStat('kills', 5), addToStat('kills', 2), addToStat('kills', 3)])
  expect([await getStat('kills'), stored.get('kills')]).toEqual([10, 10])
  expect([await getStat('other'), await addToStat('other', 1)]).toEqual([undefined, false])
  for (const wrong of [0.5, 2 ** 31, Number.NaN]) await expect(setStat('kills', wrong)).rejects.toThrow('whole number')
  await expect(addToStat('kills', 2 ** 31 - 1)).rejects.toThrow('whole number')
})

test('without Steam every call answers, and the status says why', async () => {
  const functions = withSteam()
  init.mockImplementation(() => {
    throw new Error('Steam is not running')
  })
  expect(await functions.steamStatus()).toMatchObject({ running: false, reason: 'Steam is not running' })
  const calls = [functions.unlockAchievement('WIN'), functions.getStat('kills'), functions.openOverlay('about:blank')]
  expect(await Promise.all(calls)).toEqual([false, undefined, false])
})
