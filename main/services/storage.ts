import { join } from 'node:path'
import * as v from 'valibot'
import { FileStorage } from '../storage/file-storage.ts'
import { folderNameOf } from '../storage/folder-name.ts'
import type { Service } from './dispatcher.ts'

/** Slots in files under `folder`. `games` are the ids that the page may name. */
export function storageService(folder: string, games: readonly string[]): Service<'storage'> {
  const folderOf = (id: string): string => (games.length === 1 ? folder : join(folder, 'games', folderNameOf(id)))
  const storages = new Map(games.map((id) => [id, new FileStorage(folderOf(id))]))
  const of = (id: string): FileStorage => storages.get(id) as FileStorage
  const place = [v.picklist(games), v.picklist(['saves', 'settings'])] as const
  const slot = v.pipe(v.string(), v.maxLength(256))
  return {
    list: { args: place, run: (game, ...rest) => of(game).list(...rest) },
    read: { args: [...place, slot], run: (game, ...rest) => of(game).read(...rest) },
    write: { args: [...place, slot, v.string()], run: (game, ...rest) => of(game).write(...rest) },
    remove: { args: [...place, slot], run: (game, ...rest) => of(game).remove(...rest) },
  }
}
