import { bearing, distance } from '../state/geometry.ts'
import { castHex, Foe, type Turn } from './foe.ts'

/** In pixels. */
const [TOO_NEAR, RANGE] = [70, 135]
const [RELOAD_SECONDS, WARNING_SECONDS] = [1.7, 0.4]
const HEX_SPEED = 95

/** Finds a place from which it sees its prey, keeps its distance, and casts hexes. */
export class Acolyte extends Foe {
  readonly traits = { animation: 'acolyte', radius: 5, speed: 44, health: 6, coins: 2 }

  protected act(turn: Turn): void {
    const { context, floor, self, prey } = turn
    const aim = bearing(self, prey)
    if (this.sees(turn, RANGE)) this.steer(turn, aim + (distance(self, prey) < TOO_NEAR ? Math.PI : Math.PI / 2))
    else {
      this.clock = Math.min(this.clock, RELOAD_SECONDS - WARNING_SECONDS)
      this.steer(turn, this.wayToPrey(turn))
    }
    self.play(this.clock > RELOAD_SECONDS - WARNING_SECONDS ? 'acolyte-casting' : 'acolyte')
    if (this.clock < RELOAD_SECONDS) return
    this.clock = 0
    for (const side of floor.run.depth > 2 ? [-0.35, 0, 0.35] : [0]) castHex(context, self, aim + side, HEX_SPEED)
    context.audio.play('hex', { x: self.x })
  }
}
