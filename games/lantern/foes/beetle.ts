import { breakWalls } from '../dungeon/walls.ts'
import { along, bearing } from '../state/geometry.ts'
import { Foe, type Turn } from './foe.ts'

const [REST_SECONDS, WARNING_SECONDS, CHARGE_SECONDS] = [1, 0.55, 0.9]
const CHARGE_SPEED = 210

/** Rears up, and then charges in a straight line. It breaks the wall that it runs into, and is dazed. */
export class Beetle extends Foe {
  readonly traits = { animation: 'beetle', radius: 7, speed: 34, health: 14, coins: 4 }
  /** The heading of its charge, once it has picked one. */
  private course: number | undefined

  protected act(turn: Turn): void {
    if (this.course === undefined) this.stalk(turn)
    else if (this.clock < WARNING_SECONDS) this.steer(turn, this.course, -15)
    else this.charge(turn, this.course)
  }

  private stalk(turn: Turn): void {
    const { self, prey } = turn
    this.steer(turn, this.wayToPrey(turn))
    if (this.clock < REST_SECONDS || !this.sees(turn, 110)) return
    this.course = bearing(self, prey)
    this.clock = 0
    self.play('beetle-angry')
  }

  private charge(turn: Turn, course: number): void {
    const { context, floor, self } = turn
    this.steer(turn, course, CHARGE_SPEED)
    const [right, down] = along(course, this.traits.radius + 4)
    if (breakWalls(context, floor, { x: self.x + right, y: self.y + down }, 11) > 0) {
      context.audio.play('blast', { volume: 0.5, pitch: 1.5, x: self.x })
      this.dazed = 1.2
    } else if (this.clock < WARNING_SECONDS + CHARGE_SECONDS) return
    this.course = undefined
    this.clock = 0
    self.play('beetle')
  }
}
