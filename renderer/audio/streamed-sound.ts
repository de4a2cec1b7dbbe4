import type { Sound } from './playhead.ts'

/** A sound that a media element decodes as it plays. Only its compressed file is held, and only while it plays. */
export function streamedSound(context: AudioContext, url: string, onBroken: () => void): Sound {
  return ({ loop, pitch, onEnded }) => {
    const element = Object.assign(new Audio(), { loop, preservesPitch: false, defaultPlaybackRate: pitch })
    const node = new MediaElementAudioSourceNode(context, { mediaElement: element })
    const abort = new AbortController()
    const { signal } = abort

    function end(): void {
      if (signal.aborted) return
      abort.abort()
      URL.revokeObjectURL(element.src)
      element.removeAttribute('src')
      element.load()
      onEnded()
    }

    function fail(): void {
      if (!signal.aborted) onBroken()
      end()
    }

    /** The element has a clock of its own, which must stop when the context's does. */
    function followContext(): void {
      if (context.state === 'closed') end()
      else if (context.state !== 'running') element.pause()
      else if (element.src) element.play().catch(() => {})
    }

    // An element can loop a URL only if its server answers range requests. It can always loop a blob.
    fetch(url, { signal })
      .then(async (response) => {
        const blob = await response.blob()
        signal.throwIfAborted()
        element.src = URL.createObjectURL(blob)
        followContext()
      })
      .catch(fail)
    element.addEventListener('error', fail, { signal })
    element.addEventListener('ended', end, { signal })
    context.addEventListener('statechange', followContext, { signal })
    return {
      node,
      setPitch(to) {
        element.playbackRate = element.defaultPlaybackRate = to
      },
      stopIn(seconds) {
        // A silent source is a timer on the context's clock, so a pause does not cut a fade short.
        const timer = new ConstantSourceNode(context, { offset: 0 })
        timer.onended = end
        timer.connect(context.destination)
        timer.start()
        timer.stop(context.currentTime + seconds)
      },
    }
  }
}
