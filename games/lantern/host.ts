// The host module, which runs outside the page. It keeps achievements in a file in the player's data folder.
// A game on Steam would pass them to `evenstep/steam` here.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folders } from 'evenstep/host'

const file = join(folders.data, 'achievements.json')

export default {
  /** Notes the day on which it was first earned. */
  unlockAchievement(name: string): void {
    if (typeof name !== 'string' || !/^[a-z]{1,32}$/.test(name)) throw new Error('That is no name of an achievement.')
    const days: Record<string, string> = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
    if (Object.hasOwn(days, name)) return
    writeFileSync(`${file}.new`, JSON.stringify({ ...days, [name]: new Date().toISOString().slice(0, 10) }, null, 2))
    renameSync(`${file}.new`, file)
  },
}
