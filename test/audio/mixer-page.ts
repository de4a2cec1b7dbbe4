import { openAudioOutput } from '../../renderer/audio/audio-output.ts'
import { Mixer } from '../../renderer/audio/mixer.ts'
import { decodedSound } from '../../renderer/audio/playhead.ts'

const RATE = 32_000

/**
 * Runs a second of the real mixer with no device. The sound 'N' is a sine of N Hz, `seconds` long. `script` has, at
 * each time, the calls to make. Returns each asked amplitude as [left, right], and the peak and steepest step of all.
 */
export async function render({ script, ask = [], amplitude = 0.1, seconds = 1 }) {
  const context = new OfflineAudioContext(2, RATE, RATE)
  const sine = (name) => {
    const buffer = context.createBuffer(1, seconds * RATE, RATE)
    const samples = buffer.getChannelData(0)
    for (let at = 0; at < samples.length; at++) samples[at] = amplitude * Math.sin((2 * Math.PI * name * at) / RATE)
    return buffer
  }
  const mixer = new Mixer(context, { get: (name) => decodedSound(context, sine(name)) })
  for (const [time, calls] of Object.entries(script)) {
    const run = () => {
      for (const [method, ...args] of calls) mixer[method](...args)
    }
    if (Number(time) === 0) run()
    else
      context.suspend(Number(time)).then(() => {
        run()
        context.resume()
      })
  }
  const output = await context.startRendering()
  const channels = [output.getChannelData(0), output.getChannelData(1)]
  const most = (values) => values.reduce((a, b) => Math.max(a, Math.abs(b)), 0)
  return {
    amplitudes: ask.map(([hz, from]) => channels.map((samples) => amplitudeOf(samples, hz, from) / amplitude)),
    peak: most(channels[0]),
    steepest: most(channels[0].map((sample, at, all) => sample - (all[at - 1] ?? 0))),
  }
}

/** One term of a Fourier transform, over a tenth of a second. */
function amplitudeOf(samples, hz, fromSeconds) {
  const count = RATE / 10
  let real = 0
  let imaginary = 0
  for (let at = 0; at < count; at++) {
    const sample = samples[Math.round(fromSeconds * RATE) + at]
    real += sample * Math.cos((2 * Math.PI * hz * at) / RATE)
    imaginary += sample * Math.sin((2 * Math.PI * hz * at) / RATE)
  }
  return (2 * Math.hypot(real, imaginary)) / count
}

/** Opens the audio output on one file, in a page where asking for the device fails or does not. */
export async function open(bytes, hasDevice) {
  const real = AudioContext
  const warnings = []
  if (!hasDevice)
    globalThis.AudioContext = class {
      constructor() {
        throw new DOMException('No device', 'NotSupportedError')
      }
    }
  const assets = {
    streams: new Set(),
    sounds: new Map([['hit', 'hit.wav']]),
    files: new Map([['hit.wav', Uint8Array.from(bytes)]]),
  }
  const audio = await openAudioOutput(assets, '', (name, path) => warnings.push([name, path]))
  globalThis.AudioContext = real
  const cue = { sound: 'hit', volume: 1, pan: 0, pitch: 1, group: 'effects' }
  audio?.play({ plays: [cue], lasting: { music: cue, fadeSeconds: 0, loops: [] }, requests: [] })
  audio?.dispose()
  return { opened: audio !== undefined, warnings }
}
