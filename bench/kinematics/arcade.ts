import Phaser from 'phaser'
import { BODY_PX, type Crowd, type Figure, ROOM_PX, starts } from './crowd.ts'

/** The crowd in Phaser's Arcade physics. A physics group that collides with itself is its path through the R-tree. */
export function arcadeCrowd(figure: Figure): Promise<Crowd> {
  return new Promise((resolve) => {
    function create(this: Phaser.Scene): void {
      const { world } = this.physics
      const group = this.physics.add.group({
        bounceX: 1,
        bounceY: 1,
        collideWorldBounds: true,
        allowDrag: false,
        allowRotation: false,
        allowGravity: false,
      })
      const bodies = starts().map(({ x, y, vx, vy }) => {
        const zone = this.add.zone(x, y, BODY_PX, BODY_PX)
        group.add(zone)
        const body = zone.body as Phaser.Physics.Arcade.Body
        if (figure === 'circles') body.setCircle(BODY_PX / 2)
        return body.setVelocity(vx, vy)
      })
      this.physics.add.collider(group, undefined as never)
      // Only the physics is stepped and timed: not the rest of Phaser's frame.
      setTimeout(() => {
        this.game.loop.stop()
        resolve({
          tick: () => world.singleStep(),
          movers: () =>
            bodies.map(({ center, velocity }) => ({ x: center.x, y: center.y, vx: velocity.x, vy: velocity.y })),
        })
      })
    }
    const physics = { default: 'arcade', arcade: { width: ROOM_PX, height: ROOM_PX } }
    new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, physics, scene: { create } })
  })
}
