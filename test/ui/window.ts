export const POLL = { timeout: 30_000 }

export async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key)
}

export function frames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame)
  }, count)
}

/** How many ticks the page's player runs in that many frames. */
export async function ticksIn(page, count) {
  const before = await page.evaluate('evenstep.player.tick')
  await frames(page, count)
  return (await page.evaluate('evenstep.player.tick')) - before
}
