/** All the text that the game and its current scene draw now, a line for each call. Outlined text counts once. */
export function written(game, run) {
  const lines = []
  const methods = { fillText: (text) => lines.at(-1) === text || lines.push(text), measureText: () => ({ width: 0 }) }
  const canvas = new Proxy({}, { get: (_, name) => methods[name] ?? (() => {}) })
  const { camera, scenes } = run.context
  const frame = { canvas, camera, alpha: 0, pose: (entity) => entity, inWorld: (draw) => draw(), image() {} }
  game.draw?.(frame, run.state)
  game.scenes?.[scenes.current].draw?.(frame, run.scene, run.state)
  return lines.join('\n')
}
