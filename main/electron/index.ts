// The main process of an app whose games have no host module.
import { startApp } from './start-app.ts'

startApp(() => ({}))
