// Lets any Node from 20.19 import this checkout's TypeScript: `node --import ./scripts/allow-typescript.js file.ts`.
import module from 'node:module'

process.setSourceMapsEnabled(true)
if (module.registerHooks) module.registerHooks(await import('./typescript-hooks.js'))
else module.register('./typescript-hooks.js', import.meta.url)
