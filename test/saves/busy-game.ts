/** Uses all that a snapshot has to hold. Each of its actions does what it is named. */
export const busyGame = {
  title: 'Busy',
  physics: 'planck',
  gravity: [0, 1000],
  rewind: { seconds: 2 },
  actions: { kick: ['Space'], save: ['F5'], restore: ['F9'], rewind: ['KeyR'], write: ['KeyW'] },
  setup({ world, timers, camera, saves }) {
    world.spawn({ y: 500, shape: { box: [4000, 20] }, body: { type: 'static' }, look: { fill: '#556' } })
    const ball = world.spawn({ name: 'ball', shape: { circle: 12 }, body: { restitution: 0.6 }, data: { kicks: 0 } })
    const lift = world.spawn({ name: 'lift', x: 900, y: 400, shape: { box: [80, 10] }, body: { type: 'kinematic' } })
    lift.tween({ y: 200 }, { seconds: 2, yoyo: true, loop: true })
    const walker = world.spawn({ name: 'walker', x: 900, y: 370, shape: { box: [20, 40] }, character: {} })
    const sparks = world.spawn({ parent: ball, emitter: { rate: 30 } })
    const bob = world.spawn({ name: 'bob', x: -400, shape: { circle: 9 }, body: {} })
    const rod = world.can('distance joints') ? world.joint({ type: 'distance', a: bob, to: [-600, 0] }) : undefined
    const wind = world.field({ type: 'drag', linear: 0.1 })
    camera.follow(ball, { smoothing: 0.2 })
    timers.every(0.25, 'drop')
    const seen = new Map([[ball, new Set([lift])]])
    return { ball, walker, sparks, rod, wind, seen, rewinds: 0, draws: [], best: saves.read('best') ?? 0 }
  },
  tick({ world, input, timers, random, saves, time }, state) {
    if (timers.fired('drop')) {
      state.draws.push(random())
      state.last = world.spawn({ x: 200 + 400 * random(), y: 400, shape: { circle: 6 }, body: {}, lifetime: 1.5 })
    }
    if (input.pressed('kick')) {
      state.ball.vy = -500 - state.best
      state.ball.data.kicks++
    }
    if (input.pressed('write')) saves.write('best', state.best + 100)
    if (input.pressed('save')) saves.saveGame('quick')
    if (input.pressed('restore')) saves.restoreGame('quick')
    if (input.pressed('rewind')) {
      state.rewinds++
      time.rewind(30, { keep: ['rewinds'] })
    }
  },
}
