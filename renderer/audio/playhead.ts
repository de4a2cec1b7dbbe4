/** One playing of a sound, whether that is decoded or streamed. */
export interface Playhead {
  readonly node: AudioNode
  /** `glideSeconds` is the time constant of the change. */
  setPitch(pitch: number, glideSeconds: number): void
  stopIn(seconds: number): void
}

export interface PlayheadOptions {
  readonly loop: boolean
  readonly pitch: number
  onEnded(): void
}

/** Starts a playing of one sound. */
export type Sound = (options: PlayheadOptions) => Playhead

export function decodedSound(context: BaseAudioContext, buffer: AudioBuffer): Sound {
  return ({ loop, pitch, onEnded }) => {
    const node = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: pitch })
    node.onended = onEnded
    node.start()
    return {
      node,
      setPitch: (to, glideSeconds) => node.playbackRate.setTargetAtTime(to, context.currentTime, glideSeconds),
      stopIn: (seconds) => node.stop(context.currentTime + seconds),
    }
  }
}
