// The entry of every game's worker. The worker's name is the URL of the game's bundle.
import { openLastWrites } from '../hosts/web/last-writes.ts'
import { serveSimulation } from '../play/worker/serve.ts'
import { gameImporter } from './import-game.ts'

serveSimulation(() => gameImporter()(self.name), openLastWrites)
