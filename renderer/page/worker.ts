// The entry of every game's worker. The worker's name is the URL of the game's bundle.
import { serveSimulation } from '../play/worker/serve.ts'
import { gameImporter } from './import-game.ts'

serveSimulation(() => gameImporter()(self.name))
