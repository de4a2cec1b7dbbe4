// Writes the pictures and sounds of games/crates: node --import ./scripts/allow-typescript.js tools/art/crates/make.ts
import { type Cue, type Instrument, mix, play } from '../sound/mix.ts'
import { writeWav } from '../sound/wav.ts'
import { type Drawing, gradient, rasterise, scatter, times } from '../vector/rasterise.ts'

const folder = new URL('../../../games/crates/assets/', import.meta.url)

/** Boards in a frame, with a nail in each corner. */
function crate(width: number, [light, middle, dark]: string[], front: string): Drawing {
  const boards = times(3, (row) => `<path d="M4 ${11 + 7 * row}H${width - 4}" stroke="${dark}" opacity=".45"/>`)
  const nail = (at: number): string => `<circle cx="${at % 2 ? width - 3.6 : 3.6}" cy="${at < 2 ? 3.6 : 32.4}" r=".9"/>`
  const svg = `<rect x=".6" y=".6" width="${width - 1.2}" height="34.8" rx="2" fill="${light}" stroke="${dark}" stroke-width="1.2"/>
    <rect x="5.5" y="5.5" width="${width - 11}" height="25" fill="${middle}" stroke="${dark}" stroke-width=".8"/>
    ${boards}${front}<path d="M2.5 2H${width - 2.5}" stroke="#fff" opacity=".4"/><g fill="${dark}">${times(4, nail)}</g>`
  return { size: [width, 36], svg }
}

const WOOD = ['#e0a560', '#b97a3e', '#5c3420']
const brace = (path: string): string =>
  `<g fill="none"><path d="${path}" stroke="${WOOD[2]}" stroke-width="5.6"/><path d="${path}" stroke="${WOOD[0]}" stroke-width="4"/></g>`

function skyline(seed: number, colour: string, tallest: number): string {
  return times(26, (index) => {
    const [x, height] = [index * 38 - 10, 14 + tallest * scatter(seed + index) ** 2]
    const pane = (at: number): string =>
      scatter(seed + 40 * index + at) > 0.72 && 12 + 9 * (at >> 2) < height
        ? `<rect x="${x + 5 + 8 * (at % 4)}" y="${426 - height + 9 * (at >> 2)}" width="3" height="4" fill="#ffd9a0" opacity=".55"/>`
        : ''
    return `<rect x="${x}" y="${420 - height}" width="39" height="${height}" fill="${colour}"/>${times(32, pane)}`
  })
}

const crane = (x: number, scale: number): string =>
  `<path transform="translate(${x} 420) scale(${scale})" fill="none" stroke="#5a3d6e" stroke-width="3" d="M-14 0V-130H14V0M-14 0L14-32L-14-64L14-96L-14-130M-50-130H120M-50-130L0-168L120-130M0-168V-130M95-130V-84m-11 0h22v9h-22z"/>`
const star = (at: number): string =>
  `<circle cx="${960 * scatter(at)}" cy="${190 * scatter(at + 99) ** 2}" r="${0.5 + 0.7 * scatter(at + 7)}" fill="#fff" opacity=".6"/>`
const cloud = (at: number): string =>
  `<rect x="${1000 * scatter(at + 300) - 90}" y="${130 + 22 * at}" width="${110 + 130 * scatter(at + 20)}" height="9" rx="4.5" fill="#ffc4a8" opacity=".2"/>`
const glint = (at: number): string =>
  `<path d="M${265 - 46 * scatter(at) - 2 * at} ${424 + 6 * at}h${40 + 50 * scatter(at + 50) + 3 * at}" stroke="#ffd9a0" stroke-width="2" opacity="${0.6 - at / 22}"/>`
const ripple = (at: number): string =>
  `<path d="M${440 * scatter(at)} ${22 + 6 * at}h${14 + 26 * scatter(at + 9)}" stroke="#9fd8ff" stroke-width="1.5" opacity=".18"/>`
const stone = (at: number): string =>
  `<rect x="${(at % 5) * 44 - (Math.floor(at / 5) % 2) * 22 - 24}" y="${14 + 22 * Math.floor(at / 5)}" width="42" height="20" rx="3" fill="#6b6288" opacity="${0.3 + 0.45 * scatter(at)}"/>`

await rasterise(folder, {
  crate: crate(36, WOOD, brace('M7.5 28.5L28.5 7.5')),
  long: crate(108, WOOD, brace('M7.5 28.5L31 7.5L54 28.5L77 7.5L100.5 28.5')),
  gold: crate(
    36,
    ['#ffe27a', '#eab02f', '#8a5410'],
    '<path d="M18 8.5l2.9 6.2 6.7.8-5 4.6 1.4 6.7-6-3.4-6 3.4 1.4-6.7-5-4.6 6.7-.8z" fill="#fff8d8" stroke="#8a5410"/>',
  ),
  powder: crate(
    36,
    ['#f0604d', '#bd3430', '#591a22'],
    '<rect x="4" y="11.5" width="28" height="13" fill="#fff0d8"/><path d="M6.5 14.5h6m-3 0v7M15.3 21.5v-7l5.4 7v-7M23.5 14.5h6m-3 0v7" fill="none" stroke="#591a22" stroke-width="1.9"/>',
  ),
  ball: {
    size: [28, 28],
    svg: `<radialGradient id="a" cx=".35" cy=".3" r=".75"><stop stop-color="#b9c4e0"/><stop offset=".45" stop-color="#4d5674"/><stop offset="1" stop-color="#1c2033"/></radialGradient>
      <circle cx="14" cy="14" r="13.4" fill="url(#a)" stroke="#e8ecff" stroke-opacity=".5"/>`,
  },
  barrel: {
    size: [90, 44],
    svg: `${gradient('a', '#9aa5c6', '#444c6b', '#20243a')}<g fill="url(#a)" stroke="#171a2b" stroke-width="1.5">
      <circle cx="6" cy="22" r="5"/><path d="M28 2L80 7V37L28 42A20 20 0 0 1 28 2z"/><rect x="78" y="4" width="10" height="36" rx="4"/></g>
      <path d="M46 4.5V39.5M68 7V37" stroke="#e7b34a" stroke-width="3.5" stroke-linecap="butt"/>`,
  },
  carriage: {
    size: [80, 52],
    svg: `<path d="M3 50L34 6h14l12 32z" fill="#8d5430" stroke="#3d2216" stroke-width="1.5"/>
      <g transform="translate(46 29)" fill="none">${times(4, (at) => `<path d="M-18 0H18" transform="rotate(${45 * at + 10})" stroke="#e0a560" stroke-width="3"/>`)}
      <circle r="19" stroke="#3d2216" stroke-width="7"/><circle r="18.5" stroke="#c98a48" stroke-width="3.5"/><circle r="5" fill="#e7b34a" stroke="#3d2216"/></g>`,
  },
  quay: {
    size: [180, 160],
    svg: `<rect width="174" height="160" fill="#2f2a48"/><svg width="174">${times(35, stone)}</svg><rect x="-4" width="184" height="12" rx="3" fill="#9186ad"/>`,
  },
  harbour: {
    size: [960, 540],
    density: 2,
    svg: `${gradient('a', '#1b2150', '#4b3a7c', '#b8587e', '#ffb070')}${gradient('b', '#b56a80', '#3a3f7a', '#1b2150')}
      <rect width="960" height="420" fill="url(#a)"/>${times(70, star)}
      ${times(4, (ring) => `<circle cx="270" cy="372" r="${56 + 22 * ring}" fill="#ffe3b0" opacity="${ring ? 0.09 : 1}"/>`)}${times(9, cloud)}
      <g opacity=".55">${skyline(500, '#8c4f7c', 84)}</g>${crane(470, 0.8)}${crane(800, 1)}${skyline(900, '#5a3d6e', 44)}
      <rect y="420" width="960" height="120" fill="url(#b)"/>${times(12, glint)}`,
  },
  sea: {
    size: [480, 90],
    density: 2,
    svg: `${gradient('a', '#2f6aa8', '#131c45')}<path d="M-60 8q15-7 30 0${'t30 0'.repeat(19)}V95H-60z" fill="url(#a)" stroke="#9fd8ff" stroke-width="1.5"/>${times(11, ripple)}`,
  },
})

const horn: Instrument = (hertz, seconds) => ({ wave: 'saw', hertz, seconds: seconds * 1.5, decay: 1, lowPass: 1800 })
const sounds: Record<string, readonly Cue[]> = {
  fire: [
    { wave: 'sine', hertz: [170, 40], seconds: 0.3 },
    { wave: 'noise', hertz: [6000, 500], seconds: 0.3, decay: 4, lowPass: [3000, 300], volume: 0.7 },
  ],
  knock: [
    { wave: 'triangle', hertz: [260, 150], seconds: 0.09, decay: 4 },
    { wave: 'noise', hertz: 5000, seconds: 0.04, decay: 4, lowPass: 1800, volume: 0.6 },
  ],
  splash: [
    { wave: 'noise', hertz: 14_000, seconds: 0.5, attack: 0.03, decay: 3, lowPass: [5000, 900], highPass: 400 },
    { wave: 'sine', hertz: [180, 520], seconds: 0.12, volume: 0.5 },
  ],
  blast: [
    { wave: 'noise', hertz: [4000, 120], seconds: 1, decay: 3, lowPass: [3500, 100] },
    { wave: 'sine', hertz: [110, 26], seconds: 0.8 },
  ],
  won: play('G4 C5 E5 C5+G5 - -', 0.1, horn),
  lost: play('E4 - D#4 - A3+C4 - - -', 0.1, horn),
}
for (const [name, cues] of Object.entries(sounds)) writeWav(new URL(`${name}.wav`, folder), mix(cues))
