const LIMIT_DB = -3
const LIMIT_RATIO = 20
/** Web Audio's compressor adds back 0.6 of what it takes from a full signal. Quiet sounds should pass as they are. */
const UNDO_MAKE_UP = 10 ** ((0.6 * LIMIT_DB * (1 - 1 / LIMIT_RATIO)) / 20)
/** A signal is rounded off from this level on, so that it nears 1 and never passes it. */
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
  // The compressor lets the very start of a sudden din through.
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, at) => {
    const sample = ((2 * at) / (CURVE_POINTS - 1) - 1) * HEADROOM
    const over = Math.abs(sample) - KNEE
    return over <= 0 ? sample : Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE)))
  })
  node
    .connect(compressor)
    .connect(new GainNode(context, { gain: UNDO_MAKE_UP / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(context.destination)
}
