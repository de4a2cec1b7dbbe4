// Plays swarm through its controls, as a careful player would.

const DIRECTIONS = Array.from({ length: 16 }, (_, at) => [Math.cos((at * Math.PI) / 8), Math.sin((at * Math.PI) / 8)])
const LOOK_AHEAD_SECONDS = [0.08, 0.18, 0.3]
const REACH = { spit: 40, mite: 70, dart: 70, pod: 90, gunner: 90, queen: 260 }

/** Sets the sticks and the nova button for the next few ticks. */
export function steer(run) {
  const { world } = run
  const { hull } = run.scene.ship
  const near = (tag, most = Infinity) =>
    world
      .all(tag)
      .map((entity) => ({ entity, distance: Math.hypot(entity.x - hull.x, entity.y - hull.y) }))
      .filter(({ distance }) => distance < most)
      .sort((a, b) => a.distance - b.distance)
  const foes = near('foe')
  const threats = [...foes.slice(0, 25), ...near('spit', 240)].map(({ entity: { x, y, vx, vy, data } }) => {
    return { x, y, vx, vy, reach: REACH[data.kind ?? 'spit'] }
  })
  const goal = (near('mote', 500)[0] ?? foes.find(({ distance }) => distance > 450))?.entity ?? { x: 0, y: 0 }

  const danger = ([across, down]) => {
    let sum = 0
    for (const seconds of LOOK_AHEAD_SECONDS) {
      const x = hull.x + (0.75 * 360 * across + 0.25 * hull.vx) * seconds
      const y = hull.y + (0.75 * 360 * down + 0.25 * hull.vy) * seconds
      sum += Math.hypot(goal.x - x, goal.y - y) / 400 + Math.max(0, Math.abs(x) - 800, Math.abs(y) - 500) / 60
      for (const threat of threats) {
        const gap = Math.hypot(threat.x + threat.vx * seconds - x, threat.y + threat.vy * seconds - y)
        sum += (threat.reach / (gap + 5)) ** 4
      }
    }
    return sum
  }
  const dangers = DIRECTIONS.map(danger)
  const [across, down] = DIRECTIONS[dangers.indexOf(Math.min(...dangers))]
  run.tilt('flyX', across)
  run.tilt('flyY', down)

  if (foes.length > 0) {
    const [{ entity, distance }] = foes
    const lead = distance / 900
    const angle = Math.atan2(entity.y + entity.vy * lead - hull.y, entity.x + entity.vx * lead - hull.x)
    run.tilt('aimX', Math.cos(angle))
    run.tilt('aimY', Math.sin(angle))
  }
  if (foes.length > 200 || foes[12]?.distance < 130 || Math.min(...dangers) > 60) run.press('nova')
  else run.release('nova')
}
