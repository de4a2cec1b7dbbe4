import type { Entity, World } from 'evenstep'

const COLOURS = {
  cyan: '#26e6ff',
  pink: '#ff2699',
  orange: '#ff800d',
  green: '#40ff4d',
  violet: '#994dff',
  gold: '#ffd926',
}

export type Colour = keyof typeof COLOURS

/** One emitter for each colour serves every explosion of the game, and one more their flashes. */
export type Sparks = Record<Colour | 'flash', Entity>

export function hexOf(colour: Colour): string {
  return COLOURS[colour]
}

export function makeSparks(world: World): Sparks {
  const light = { depth: 2, look: { blendMode: 'add' } } as const
  const sprays = Object.entries(COLOURS).map(([name, hex]) => {
    const colour = ['#fff', hex, hex, `${hex}00`]
    const emitter = { max: 3000, life: [0.3, 0.9], damping: 3, figure: 'square', size: [4, 1.5], colour } as const
    return [name, world.spawn({ ...light, emitter })]
  })
  const flash = world.spawn({
    ...light,
    emitter: { max: 60, life: 0.22, speed: 0, figure: 'glow', size: [40, 110], colour: ['#fff', '#a8f0'] },
  })
  return { ...Object.fromEntries(sprays), flash }
}

/** Blows up something of that radius. */
export function explode(sparks: Sparks, colour: Colour, { x, y }: Entity, radius: number): void {
  sparks[colour].emitter.burst(Math.round(10 + (radius * radius) / 4), { x, y, speed: [40, 280 + 14 * radius] })
  sparks.flash.emitter.burst(1, { x, y })
}
