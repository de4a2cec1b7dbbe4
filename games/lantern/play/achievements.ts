import type { Context } from 'evenstep'
import type { Floor } from '../state/floor.ts'

export const ACHIEVEMENTS = ['kindler', 'sapper', 'patron', 'unscathed', 'dawn'] as const
type Achievement = (typeof ACHIEVEMENTS)[number]

/** The game keeps its own list, so it needs no host: where there is none, a call only gets an error for its reply. */
export function earned({ saves }: Context): Achievement[] {
  return saves.read<Achievement[]>('achievements') ?? []
}

export function award(context: Context, floor: Floor, name: Achievement): void {
  const names = earned(context)
  if (names.includes(name)) return
  context.saves.write('achievements', [...names, name])
  context.host.call('unlockAchievement', name)
  context.audio.play('chime')
  floor.trophy = { name, at: floor.seconds }
}

/** Tells the host of them all, in case one was earned while it was away. */
export function reportAchievements(context: Context): void {
  for (const name of earned(context)) context.host.call('unlockAchievement', name)
}
