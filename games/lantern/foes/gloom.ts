import { breakWalls } from '../dungeon/walls.ts'
import { bearing, TURN } from '../state/geometry.ts'
import { castHex, Foe, summon, type Turn } from './foe.ts'
import { Bat } from './vermin.ts'

const MOVES = ['rings', 'rush', 'spiral', 'brood'] as const
const MOVE_SECONDS = 4.5
const [RUSH_SECONDS, WARNING_SECONDS] = [1.5, 0.7]

/** The boss. It goes through four moves in turn, and at half its health each gets fiercer. */
export class Gloom extends Foe {
  readonly traits = { animation: 'gloom', radius: 14, speed: 24, health: 420, coins: 0 }
  private move = 0
  private course = 0

  /** Only its cut-scene wakes it. */
  protected override notices(): boolean {
    return false
  }

  protected act(turn: Turn): void {
    const { context, floor, self, prey } = turn
    const isFierce = this.health < this.fullHealth / 2
    const every = (seconds: number): boolean => this.clock % seconds < context.dt
    const aim = bearing(self, prey)
    const move = MOVES[this.move]
    // Walls do not stop it, so nobody can hide in a tunnel.
    if (breakWalls(context, floor, self, this.traits.radius + 12) > 0) context.audio.play('blast', { volume: 0.4 })

    if (move === 'rush') this.rush(turn, isFierce ? 230 : 180)
    else this.steer(turn, aim)
    if (move === 'rings' && every(isFierce ? 0.9 : 1.3)) this.ring(turn, 16, context.random(), 70)
    if (move === 'spiral' && every(0.2)) this.ring(turn, isFierce ? 5 : 3, 1.1 * this.clock, 80)
    if (move === 'brood' && every(isFierce ? 0.6 : 1)) summon(context, floor, new Bat(), { x: self.x, y: self.y + 8 })

    if (this.clock < MOVE_SECONDS) return
    this.clock = 0
    this.move = (this.move + 1) % MOVES.length
    self.play('gloom')
  }

  private ring({ context, self }: Turn, hexes: number, angle: number, speed: number): void {
    for (let hex = 0; hex < hexes; hex++) castHex(context, self, angle + (TURN * hex) / hexes, speed)
    context.audio.play('hex', { volume: 0.6, pitch: 0.7 })
  }

  private rush(turn: Turn, speed: number): void {
    const seconds = this.clock % RUSH_SECONDS
    const isWarning = seconds < WARNING_SECONDS
    // It stops aiming before it sets off, which is the moment to step aside.
    if (seconds < WARNING_SECONDS / 2) this.course = bearing(turn.self, turn.prey)
    turn.self.play(isWarning ? 'gloom-angry' : 'gloom')
    this.steer(turn, this.course, isWarning ? -20 : speed)
  }
}
