const TILE = 16
const PATIENCE_TICKS = 900

/** Plays the platformer through its actions alone. Places are columns of the map, and 3 is the middle of the fourth. */
export function pilotOf(run) {
  const hero = () => run.scene.hero
  const columnOf = (entity) => entity.x / TILE - 0.5
  const nearest = (tag) => {
    const away = (entity) => Math.abs(entity.x - hero().x)
    return run.world.all(tag).reduce((best, entity) => (away(entity) < away(best) ? entity : best))
  }

  /** Steps until `done`, holding the stick as `stick` says. Getting hurt or stuck is an error. */
  function until(done, stick = () => 0) {
    for (let tick = 0; !done(); tick++) {
      if (run.scene.phase === 'hurt' || tick > PATIENCE_TICKS)
        throw new Error(`${run.scene.phase} at column ${columnOf(hero())}, y ${hero().y}, until ${done}`)
      run.tilt('run', stick())
      run.step()
    }
    run.tilt('run', 0)
  }
  const toward = (target) => () =>
    Math.max(-1, Math.min(1, 1.5 * ((typeof target === 'number' ? target : columnOf(target)) - columnOf(hero()))))

  /** A full jump that is steered toward a column or an entity. */
  function leap(target, done = () => hero().character.landed) {
    run.press('jump')
    until(() => hero().character.jumped, toward(target))
    until(done, toward(target))
    run.release('jump')
    run.step()
  }

  return {
    hero,
    nearest,
    columnOf,
    until,
    toward,
    leap,
    /** Runs right, through that column. */
    pass: (column) =>
      until(
        () => columnOf(hero()) >= column && hero().character.grounded,
        () => 1,
      ),
    /** Comes to stand there. */
    reach: (column) =>
      until(() => Math.abs(columnOf(hero()) - column) < 0.1 && hero().character.grounded, toward(column)),
    /** Waits until a thing is within half a tile of a place. */
    await: (thing, column, y = thing.y) =>
      until(() => Math.abs(columnOf(thing) - column) < 0.5 && Math.abs(thing.y - y) < 8),
    stomp() {
      const beetle = nearest('beetle')
      until(() => Math.abs(beetle.x - hero().x) < 44, toward(beetle))
      const spot = {
        get x() {
          return beetle.alive ? beetle.x : hero().x
        },
      }
      leap(spot, () => !beetle.alive)
      until(() => hero().character.grounded)
    },
    drop() {
      run.press('drop')
      run.step(2)
      run.release('drop')
      until(() => hero().character.grounded)
    },
    /** Falls for the jewel in that column, and holds rewind until it stands where it stood before. */
    steal(column) {
      const { x } = hero()
      const before = run.scene.timeless.jewels.length
      const { tick } = run.world
      until(() => run.scene.timeless.jewels.length > before, toward(column))
      run.press('rewind')
      for (let held = 0; held < PATIENCE_TICKS && run.world.tick > tick; held++) run.step()
      run.release('rewind')
      if (Math.abs(hero().x - x) > 8) throw new Error(`The rewind ended at ${hero().x}, not at ${x}.`)
    },
    finish: () =>
      until(
        () => run.scene.phase === 'won',
        () => 1,
      ),
  }
}

/** A way through each level that takes all its jewels. */
export const ROUTES = [
  function meadow({ pass, leap, reach, stomp, until, toward, nearest, hero, columnOf, steal, finish, ...pilot }) {
    pass(26)
    leap(31)
    pass(37)
    stomp()
    pass(51)
    leap(56)
    const crate = nearest('crate')
    until(
      () => columnOf(crate) > 63.9,
      () => 1,
    )
    leap(64)
    leap(66)
    reach(75)
    const lift = nearest('lift')
    pilot.await(lift, 86)
    steal(79)
    pilot.await(lift, 77)
    leap(lift)
    pilot.await(lift, 88)
    leap(91)
    pass(102)
    stomp()
    reach(107.5)
    leap(112)
    until(() => hero().vy < -400, toward(114))
    reach(117)
    pass(122)
    leap(126)
    steal(128)
    leap(130.5)
    leap(134.5)
    finish()
  },

  function caverns({ pass, leap, reach, stomp, until, nearest, hero, columnOf, steal, drop, finish, ...pilot }) {
    pass(5)
    leap(9.5)
    steal(12)
    leap(14)
    leap(18.5)
    for (const column of [29, 35]) {
      reach(column - 2)
      const saw = nearest('saw')
      until(() => saw.y < hero().y - 30 && saw.vy < 0)
      pass(column + 2)
    }
    leap(41)
    reach(47)
    const hoist = nearest('lift')
    pilot.await(hoist, 50, 228)
    leap(hoist)
    pilot.await(hoist, 50, 116)
    leap(53)
    const crate = nearest('crate')
    until(
      () => crate.vy > 50,
      () => 1,
    )
    until(() => crate.y > 180)
    reach(60)
    until(
      () => columnOf(crate) > 66.9,
      () => 1,
    )
    leap(67)
    leap(69)
    reach(74)
    const first = nearest('lift')
    pilot.await(first, 76)
    leap(first)
    pilot.await(first, 81)
    steal(83)
    leap(85)
    pilot.await(nearest('lift'), 90)
    leap(93)
    reach(101)
    drop()
    drop()
    reach(104)
    pilot.await(nearest('beetle'), 109.5)
    pass(107)
    stomp()
    reach(110.5)
    const guard = nearest('beetle')
    until(() => guard.vx > 0 && columnOf(guard) > 116 && columnOf(guard) < 116.5)
    leap(114.5)
    stomp()
    reach(120)
    pilot.await(nearest('saw'), 131)
    pass(121)
    leap(124)
    pass(125)
    leap(128.5)
    leap(132.5)
    leap(137)
    finish()
  },

  function summit({ pass, leap, reach, stomp, until, toward, nearest, hero, columnOf, steal, finish, ...pilot }) {
    reach(10)
    const beetle = nearest('beetle')
    until(() => columnOf(beetle) > 18)
    leap(14.3)
    stomp()
    reach(19)
    leap(22.5)
    leap(25.5)
    leap(29.5)
    leap(34, () => hero().vy < -400)
    reach(38)
    reach(41)
    const ferry = nearest('lift')
    pilot.await(ferry, 43)
    leap(ferry)
    pilot.await(ferry, 49)
    leap(ferry)
    pilot.await(ferry, 54)
    leap(57)
    reach(56)
    until(() => ferry.vx < 0 && columnOf(ferry) < 50)
    steal(53)
    const crate = nearest('crate')
    until(
      () => columnOf(crate) > 67.9,
      () => 1,
    )
    leap(68)
    leap(70)
    reach(73)
    const hoist = nearest('lift')
    pilot.await(hoist, 76, 196)
    leap(hoist)
    pilot.await(hoist, 76, 132)
    leap(81)
    reach(82)
    steal(84)
    leap(86.5)
    leap(91)
    pass(100)
    stomp()
    reach(105.3)
    leap(110)
    leap(113.5)
    leap(117.5)
    leap(122)
    reach(124)
    const saw = nearest('saw')
    until(() => saw.y < hero().y - 30 && saw.vy < 0 && columnOf(nearest('beetle')) > 129)
    pass(127)
    stomp()
    finish()
  },
]
