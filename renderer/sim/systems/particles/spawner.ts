import { DampedStep } from '../../../../math/damped-step.ts'
import { cosSin } from '../../../../math/portable-math.ts'
import { type EmitterSettings, FULL_TURN } from './check-emitter.ts'
import { BIRTH, type ParticleBuffer } from './particle-buffer.ts'

/** The random numbers that go into a particle. It always draws them all, so that one option never changes another. */
const HEADING = 0
const SPEED = 1
const LIFE = 2
const ANGLE = 3
const SPIN = 4
const ACROSS = 5
const ALONG = 6
const DRAWS = 7
const PER_UINT32 = 1 / 0x1_0000_0000

const draws = new Float64Array(DRAWS)
const turn = new Float64Array(2)

/** Makes particles. Its fields say where and how the next is born. */
export class Spawner {
  x: number = 0
  y: number = 0
  angle: number = 0
  /** How far it had yet to move, when the tick began, to get to `x, y`. A newborn is drawn coming out of it. */
  movedX: number = 0
  movedY: number = 0
  /** How long ago the particle was born. */
  age: number = 0
  vx: number = 0
  vy: number = 0
  spread: number = 0
  minSpeed: number = 0
  maxSpeed: number = 0
  minLife: number = 0
  maxLife: number = 0
  /** The state of a random stream of its own, so that sparks never change what a game's `random` gives. */
  readonly stream: Int32Array = new Int32Array(1)
  private readonly settings: EmitterSettings
  private readonly buffer: ParticleBuffer
  private readonly flight: DampedStep = new DampedStep()

  constructor(settings: EmitterSettings, buffer: ParticleBuffer) {
    this.settings = settings
    this.buffer = buffer
    this.flight.damping = settings.damping
  }

  /** Goes back to the emitter's own options. */
  reset(): void {
    const { spread, speed, life } = this.settings
    this.movedX = 0
    this.movedY = 0
    this.age = 0
    this.vx = 0
    this.vy = 0
    this.spread = spread
    this.minSpeed = speed[0]
    this.maxSpeed = speed[1]
    this.minLife = life[0]
    this.maxLife = life[1]
  }

  /** Adds one particle to the buffer, which must have room for it. */
  emit(): void {
    const { settings, buffer, flight } = this
    const { positions, previousPositions, births, count, seconds } = buffer.batch
    this.draw()
    this.scatter()
    const x = this.x + turn[0]
    const y = this.y + turn[1]
    const heading = this.angle + settings.direction + (draws[HEADING] - 0.5) * this.spread
    turn[0] = heading
    cosSin(turn, 0, turn)
    const speed = this.minSpeed + draws[SPEED] * (this.maxSpeed - this.minSpeed)
    const vx = this.vx + speed * turn[0]
    const vy = this.vy + speed * turn[1]
    flight.seconds = this.age
    flight.solve()
    previousPositions[2 * count] = x - this.movedX
    previousPositions[2 * count + 1] = y - this.movedY
    positions[2 * count] = x + vx * flight.coast + buffer.ax * flight.fall
    positions[2 * count + 1] = y + vy * flight.coast + buffer.ay * flight.fall
    buffer.velocities[2 * count] = vx * flight.decay + buffer.ax * flight.coast
    buffer.velocities[2 * count + 1] = vy * flight.decay + buffer.ay * flight.coast
    const { angle, spin } = settings
    births[BIRTH * count] = seconds - this.age
    births[BIRTH * count + 1] = this.minLife + draws[LIFE] * (this.maxLife - this.minLife)
    births[BIRTH * count + 2] = settings.heading ? heading : angle[0] + draws[ANGLE] * (angle[1] - angle[0])
    births[BIRTH * count + 3] = spin[0] + draws[SPIN] * (spin[1] - spin[0])
    buffer.commit()
  }

  /** Leaves an offset within the emitter's area in `turn`. */
  private scatter(): void {
    const { radius, box } = this.settings
    const round = radius > 0
    // A disc has more room further out, by the square of the distance.
    const along = round ? radius * Math.sqrt(draws[ALONG]) : box[0] * (draws[ALONG] - 0.5)
    const across = box[1] * (draws[ACROSS] - 0.5)
    turn[0] = round ? FULL_TURN * draws[ACROSS] : this.angle
    cosSin(turn, 0, turn)
    const x = turn[0] * along - turn[1] * across
    turn[1] = turn[1] * along + turn[0] * across
    turn[0] = x
  }

  /** A counter that steps by the golden ratio, through the finishing mix of MurmurHash3. */
  private draw(): void {
    const { stream } = this
    for (let index = 0; index < DRAWS; index++) {
      stream[0] += 0x9e3779b9 | 0
      let bits = Math.imul(stream[0] ^ (stream[0] >>> 16), 0x85ebca6b)
      bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
      draws[index] = ((bits ^ (bits >>> 16)) >>> 0) * PER_UINT32
    }
  }
}
