import { type Context, type Entity, math } from 'evenstep'
import type { Floor } from '../state/floor.ts'
import { Foe, summon, type Turn } from './foe.ts'

/** Runs straight for its prey. */
export class Rat extends Foe {
  readonly traits = { animation: 'rat', radius: 5, speed: 62, health: 4, coins: 1 }

  protected act(turn: Turn): void {
    this.steer(turn, this.wayToPrey(turn))
  }
}

/** Is fast, and weaves, so that sparks miss it. */
export class Bat extends Foe {
  readonly traits = { animation: 'bat', radius: 4, speed: 100, health: 2, coins: 1 }

  protected act(turn: Turn): void {
    this.steer(turn, this.wayToPrey(turn) + 1.2 * math.sin(5 * this.clock))
  }
}

/** Rests and lunges by turns. */
export class Droplet extends Foe {
  readonly traits = { animation: 'droplet', radius: 4, speed: 120, health: 2, coins: 0 }

  protected act(turn: Turn): void {
    this.steer(turn, this.wayToPrey(turn), this.clock % 1 < 0.4 ? this.traits.speed : 0)
  }
}

/** A large droplet, which bursts into small ones. */
export class Slime extends Droplet {
  override readonly traits = { animation: 'slime', radius: 6, speed: 100, health: 8, coins: 2 }

  override die(context: Context, floor: Floor, { x, y }: Entity): void {
    for (const side of [-2, 0, 2]) summon(context, floor, new Droplet(), { x: x + side, y: y + Math.abs(side) })
  }
}
