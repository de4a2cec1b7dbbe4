import { afterAll, beforeAll, expect, test } from 'vitest'
import { samples } from '../../main/games/locate-game.ts'
import { openElectron } from '../support/electron.ts'
import { POLL, pressKeys } from './window.ts'

let electron
let page
const errors = []
beforeAll(async () => {
  electron = await openElectron()
  page = electron.page
  page.on('pageerror', (error) => errors.push(error.message))
})
afterAll(() => electron?.close())

const cards = () => page.getByRole('navigation').getByRole('button')
const focused = () => cards().evaluateAll((all) => all.indexOf(document.activeElement))
const playingOn = (name) => page.getByRole('complementary').getByRole('radio', { name, checked: true }).waitFor()

test('every sample has a card with its cover and its blurb', async () => {
  const complete = () =>
    cards().evaluateAll((all) =>
      all.map((card) => card.querySelector('img')?.naturalWidth > 0 && !!card.ariaDescription),
    )
  await expect.poll(complete, POLL).toEqual(samples().map(() => true))
})

test('the arrows move over the grid, and stop at its ends', async () => {
  const columns = await cards().evaluateAll((all) => all.filter((card) => card.offsetTop === all[0].offsetTop).length)
  const visited = []
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'End', 'ArrowRight', 'Home']) {
    await pressKeys(page, key)
    visited.push(await focused())
  }
  const last = samples().length - 1
  expect(visited).toEqual([0, 1, 1 + columns, 1, last, last, 0])
})

test("Enter plays a game, and the game's own quit leads back to its card", async () => {
  const card = page.getByRole('button', { name: 'Interpolation' })
  await card.focus()
  const index = await focused()
  await pressKeys(page, 'Enter')
  await playingOn('kinematics')
  await pressKeys(page, 'Escape')
  await card.waitFor()
  expect(await focused()).toBe(index)
})

test('a click plays on the engine that is picked, and Quit in the menu leads back', async () => {
  await page.getByRole('radio', { name: 'planck' }).click()
  await page.getByRole('button', { name: 'Crates' }).click()
  await playingOn('planck')
  await pressKeys(page, 'Escape', 'ArrowUp', 'Enter')
  await cards().first().waitFor()
})

test('an engine that lacks what a game needs says so on its card, until another is picked', async () => {
  await page.getByRole('radio', { name: 'kinematics' }).click()
  const card = page.getByRole('button', { name: 'Contraption' })
  await card.click()
  expect(await card.getByRole('alert').innerText()).toMatch(/^'kinematics' has no [a-z ]+\. Choose /)
  await page.getByRole('radio', { name: 'Its own engine' }).click()
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('every card is in view at 960 × 540 and at 1920 × 1080', async () => {
  for (const [width, height] of [
    [1920, 1080],
    [960, 540],
  ]) {
    await page.setViewportSize({ width, height })
    expect(await page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0)
  }
})

test('a game leads to its comparison and back, and leaves nothing behind', async () => {
  await page.getByRole('button', { name: 'Interpolation' }).click()
  await page.getByRole('button', { name: 'Compare engines' }).click()
  await page.getByText('reference').waitFor()
  await page.getByRole('button', { name: 'Back', exact: true }).click()
  await page.getByRole('button', { name: 'Back to the games' }).click()
  await cards().first().waitFor()
  expect([await page.locator('canvas, aside').count(), await page.title(), errors]).toEqual([0, 'Evenstep', []])
})
