// Saves one slot over and over, and prints each number once it is saved. `once` in place of a number saves one time.
import { writeSync } from 'node:fs'
import { FileStorage } from '../../main/storage/file-storage.ts'

const [folder, first] = process.argv.slice(2)
const storage = new FileStorage(folder)

async function keepSaving() {
  if (first === 'once') return storage.write('saves', 'game', 'new')
  for (let number = Number(first); ; number++) {
    await storage.write('saves', 'game', `${number};`.repeat(20_000))
    writeSync(1, `${number}\n`)
  }
}

keepSaving().catch((error) => console.log(error.message))
