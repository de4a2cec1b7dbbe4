/** Drives flat out until `isDone`, leaning to keep the car level. Returns how often it crashed. */
export function drive(run, isDone, eachTick = (_tick) => {}) {
  const { race } = run.state
  let crashes = 0
  run.tilt('throttle', 1)
  for (let tick = 0; tick < 4 * 60 * 60 && !isDone(race); tick++) {
    const { chassis } = race.car
    const tilt = chassis.angle + 0.3 * chassis.spin
    run.tilt('lean', Math.abs(tilt) > 0.4 ? -Math.sign(tilt) : 0)
    eachTick(tick)
    run.step()
    if (race.car.chassis !== chassis) crashes++
  }
  return crashes
}
