// Writes the pictures and sounds of games/contraption:
// node --import ./scripts/allow-typescript.js tools/art/contraption/make.ts
import { type Cue, type Instrument, mix, play } from '../sound/mix.ts'
import { writeWav } from '../sound/wav.ts'
import { gradient, rasterise, scatter, times } from '../vector/rasterise.ts'

const folder = new URL('../../../games/contraption/assets/', import.meta.url)
const INK = '#2b2a3d'
const STRIP_WIDTH = 1200

/** Waves that fit the strip a whole number of times, so that it repeats without a join. */
function ridgeAt(x: number, waves: readonly number[], sharp: boolean): number {
  return waves.reduce((sum, height, index) => {
    const wave = Math.sin((2 * Math.PI * (2 + 3 * index) * x) / STRIP_WIDTH + 5 * scatter(height))
    return sum + height * (1 + (sharp ? Math.asin(wave) / (Math.PI / 2) : wave))
  }, 30)
}

function ridge(waves: readonly number[], sharp: boolean): string {
  return `M-4 600${times(STRIP_WIDTH / 4 + 3, (at) => `L${4 * at - 4} ${ridgeAt(4 * at - 4, waves, sharp)}`)}V600z`
}

const PEAKS = [62, 30, 11]
const HILLS = [30, 14]
const distantFir = (at: number): string => {
  const x = 15 + (STRIP_WIDTH - 30) * scatter(at)
  return `<path d="M${x} ${ridgeAt(x, HILLS, false) - 14 - 12 * scatter(at + 70)}l10 34h-20z"/>`
}
const cloud = (at: number): string =>
  `<path transform="translate(${40 + 240 * at + 60 * scatter(at)} ${60 + 130 * scatter(at + 31)}) scale(${0.6 + 0.6 * scatter(at + 5)})" d="M0 0a15 15 0 0 1 6-29a26 26 0 0 1 49-9a19 19 0 0 1 29 11a14 14 0 0 1 4 27z"/>`
const around = (count: number, shape: string): string =>
  times(count, (at) => `<g transform="rotate(${(360 * at) / count})">${shape}</g>`)

await rasterise(folder, {
  sky: {
    size: [960, 540],
    density: 1,
    svg: `${gradient('a', '#4fa3e3', '#a8dcf2', '#fdf0d0')}<rect width="960" height="540" fill="url(#a)"/>
      <radialGradient id="b"><stop offset=".26" stop-color="#fffbe6"/><stop offset=".3" stop-color="#fff6c8" stop-opacity=".5"/><stop offset="1" stop-color="#fff6c8" stop-opacity="0"/></radialGradient>
      <circle cx="730" cy="140" r="130" fill="url(#b)"/>`,
  },
  clouds: { size: [STRIP_WIDTH, 200], density: 1.5, svg: `<g fill="#fff" opacity=".85">${times(5, cloud)}</g>` },
  peaks: {
    size: [STRIP_WIDTH, 600],
    density: 1.5,
    svg: `${gradient('a', '#86a9d4', '#c4e0ec', '#c4e0ec')}<path d="${ridge(PEAKS, true)}" fill="url(#a)"/>
      <clipPath id="b"><path d="M0 0V100${times(40, (at) => `l15 ${6 + 12 * scatter(at)}l15 ${-6 - 12 * scatter(at)}`)}V0z"/></clipPath>
      <path d="${ridge(PEAKS, true)}" fill="#f4faff" clip-path="url(#b)"/>`,
  },
  hills: {
    size: [STRIP_WIDTH, 600],
    density: 1.5,
    svg: `${gradient('a', '#7fbf9a', '#4f9488', '#3c7480')}<g fill="#66ab92">${times(60, distantFir)}</g><path d="${ridge(HILLS, false)}" fill="url(#a)"/>`,
  },
  fir: {
    size: [80, 150],
    svg: `<rect x="35" y="110" width="10" height="40" fill="#6b4630"/>${times(
      3,
      (at) =>
        `<path d="M40 ${50 - 24 * at}l${37 - 8 * at} ${70 - 10 * at}H${3 + 8 * at}z" fill="#2f8560"/><path d="M40 ${50 - 24 * at}l${37 - 8 * at} ${70 - 10 * at}H44z" fill="#43a06c"/>`,
    )}`,
  },
  bush: {
    size: [70, 40],
    svg: `<path d="M4 40a16 16 0 0 1 12-24a20 20 0 0 1 37-1a17 17 0 0 1 13 25z" fill="#4aa65a"/>${times(
      5,
      (at) => `<circle cx="${15 + 10 * at}" cy="${at % 2 ? 14 : 23}" r="2.2" fill="${at % 3 ? '#fff' : '#ffd84d'}"/>`,
    )}`,
  },
  chassis: {
    size: [150, 110],
    svg: `<g transform="translate(75 75)" stroke="${INK}" stroke-width="2">
      <path d="M-62-14L-68-70" fill="none"/><path d="M-68-70l22 5-20 10z" fill="#ffd84d" stroke-width="1.2"/>
      <path d="M-52-16v-14l-9-7" fill="none" stroke-width="7"/><path d="M-52-16v-14l-9-7" fill="none" stroke="#cfd6e4" stroke-width="4"/>
      <rect x="-46" y="-26" width="18" height="16" rx="3" fill="#8a93ab"/><path d="M-41-23v8m4-8v8m4-8v8" stroke-width="1.2"/>
      <path d="M26-10L16-26m-4 4l8-8" fill="none" stroke-width="3"/><path d="M34-13L27-31l6 1 12 19z" fill="#c9f0ff" stroke-width="1.2"/>
      <path d="M-62-15H-26l5 9H20l7-9L56-9q9 2 8 9L52 11H-54L-64 0z" fill="#f0523f"/>
      <path d="M-60 0H60" stroke="#fff3dc" stroke-width="4" stroke-linecap="butt"/><circle cx="59" cy="-6" r="4" fill="#fff2a8" stroke-width="1.2"/>
      <circle cy="2" r="7" fill="#fff3dc" stroke-width="1.2"/><path d="M-2.5-1.5h5L-1 6" fill="none" stroke-width="1.6"/></g>`,
  },
  wheel: {
    size: [48, 48],
    svg: `<g transform="translate(24 24)" fill="${INK}">${around(14, '<rect x="-3" y="-23.5" width="6" height="6" rx="1.2"/>')}
      <circle r="21"/><circle r="16.5" fill="none" stroke="#45445c" stroke-width="1.5"/><circle r="12.5" fill="#ffd84d"/>
      ${around(5, '<circle cy="-7.6" r="2.7"/>')}<circle r="3" fill="#fff3dc" stroke="${INK}"/></g>`,
  },
  head: {
    size: [26, 26],
    svg: `<g stroke="${INK}" stroke-width="1.4"><circle cx="13" cy="13" r="11" fill="#ffd2a8"/><path d="M23.6 10A11 11 0 1 0 11 23.8L13 10z" fill="#fff"/>
      <path d="M3 12H15" stroke="#f0523f" stroke-width="3.5"/><rect x="14" y="9" width="10.5" height="6.5" rx="3" fill="#7fdcff"/><path d="M16.5 19q2 1.5 4 0" fill="none"/></g>`,
  },
  cog: {
    size: [32, 32],
    svg: `<g transform="translate(16 16)" fill="#ffd84d" stroke="#9a6210" stroke-width="1.5">${around(8, '<rect x="-3" y="-15" width="6" height="7" rx="1"/>')}
      <path fill-rule="evenodd" d="M-11 0a11 11 0 1 0 0-.1zM-4.5 0a4.5 4.5 0 1 0 0-.1z"/></g>`,
  },
  hay: {
    size: [40, 30],
    svg: `<rect x=".8" y=".8" width="38.4" height="28.4" rx="4" fill="#f2cf6b" stroke="#a87a2a" stroke-width="1.5"/>
      ${times(8, (at) => `<path d="M${4 + 22 * scatter(at)} ${4.5 + 3 * at}h10" stroke="#cfa342"/>`)}<path d="M12 1V29M28 1V29" stroke="#8a5a2a" stroke-width="1.8"/>`,
  },
  flag: {
    size: [100, 130],
    svg: `<path d="M52 6l42 16-42 16z" fill="#fff"/><path d="M50 130V4" stroke="#e8e8f0" stroke-width="4"/><circle cx="50" cy="4" r="4" fill="#fff"/>`,
  },
  finish: {
    size: [200, 220],
    svg: `${times(35, (at) => `<rect x="${102 + 13 * (at % 7)}" y="${6 + 13 * Math.floor(at / 7)}" width="13" height="13" fill="${at % 2 ? '#fff' : INK}"/>`)}
      <path d="M100 220V4" stroke="#fff" stroke-width="6"/>`,
  },
})

const bell: Instrument = (hertz, seconds) => ({ wave: 'triangle', hertz, seconds: seconds * 3, decay: 3 })
const sounds: Record<string, readonly Cue[]> = {
  chime: play('B5 E6', 0.06, bell),
  checkpoint: play('G4 C5 G5', 0.08, bell),
  fanfare: play('C5 E5 G5 C6 . G5 C5+E5+C6 - -', 0.1, bell),
  click: [{ wave: 'square', hertz: [300, 900], seconds: 0.09, lowPass: 2500 }],
  crash: [
    { wave: 'noise', hertz: [5000, 300], seconds: 0.45, decay: 3, lowPass: [4000, 300] },
    { wave: 'sine', hertz: [700, 160], seconds: 0.6, decay: 1, vibrato: [1, 12], volume: 0.35 },
  ],
}
for (const [name, cues] of Object.entries(sounds)) writeWav(new URL(`${name}.wav`, folder), mix(cues))

const stroke: Instrument = () => ({ wave: 'saw', hertz: [110, 60], seconds: 0.07, lowPass: [900, 200] })
writeWav(new URL('motor.wav', folder), mix(play('x '.repeat(10), 0.04, stroke), 0.4))
