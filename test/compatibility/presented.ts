/** What a run draws and sounds, which the public API cannot read. It follows the code, and its result must not change. */
export function presented({ picture, recording }) {
  const slots = [...picture.appearances.keys()].filter((slot) => picture.appearances[slot])
  const { music, loops } = recording.simulation.core.context.audio.save()
  const sound = ({ sound, volume, pan, pitch, group }) => [sound, volume, pan, pitch, group]
  const look = ({ content, layer, tint, blendMode, flipX, flipY }) => {
    const { kind, sheet, anchor, repeatX, text, font, fontSize, bold, align, fill, stroke, map, sizes, colours } =
      content
    const drawn = [kind, sheet, anchor, repeatX, text, font, fontSize, bold, align, fill, stroke, map, sizes, colours]
    return JSON.stringify([drawn, layer.depth, layer.parallax, layer.fixed, tint, blendMode, flipX, flipY])
  }
  return {
    looks: slots.sort((a, b) => picture.ids[a] - picture.ids[b]).map((slot) => look(picture.appearances[slot])),
    shakenCamera: [...picture.camera.subarray(0, 3)],
    particles: picture.particles.map(({ count, positions }) => [...positions.subarray(0, 2 * count)]),
    music: sound(music),
    loops: loops.map(sound),
  }
}
