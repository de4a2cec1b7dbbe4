const LIMIT_DB = -3
const LIMIT_RATIO = 20
/** Cancels the makeup gain that Web Audio's compressor always adds, so that quiet sounds pass unchanged. */
const INVERSE_MAKEUP_GAIN = 10 ** ((0.6 * LIMIT_DB * (1 - 1 / LIMIT_RATIO)) / 20)
/** Soft clipping starts at this level, so that the signal approaches 1 and never exceeds it. */
const KNEE = 0.75
/** A wave shaper takes −1 to 1, so the signal is scaled down by this before it and up again in its curve. */
const HEADROOM = 2
const CURVE_POINTS = 1025

/** Connects a node to the device, so that any number of sounds at once are turned down and do not clip. */
export function connectLimited(node: AudioNode): void {
  const { context } = node
  const compressor = new DynamicsCompressorNode(context, {
    threshold: LIMIT_DB,
    ratio: LIMIT_RATIO,
    knee: 0,
    attack: 0,
  })
  // The compressor lets the first samples of a transient through, so a soft clipper follows it.
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, at) => {
    const sample = ((2 * at) / (CURVE_POINTS - 1) - 1) * HEADROOM
    const over = Math.abs(sample) - KNEE
    return over <= 0 ? sample : Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE)))
  })
  node
    .connect(compressor)
    .connect(new GainNode(context, { gain: INVERSE_MAKEUP_GAIN / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(context.destination)
}
