// `evenstep dev` runs electron-vite on this, to build the main process and the preload and to start Electron.
// There is no `renderer` part: main/bundle/build-page.ts builds the page, and says why no server stands behind it.
import { defineConfig, type MainViteConfig } from 'electron-vite'
import { SHELL_ENTRIES } from './main/electron/entries.ts'
import { ownFile } from './main/installation.ts'

/** One CommonJS file with all that it imports, which is all that a sandboxed preload may be. */
function selfContained(entry: string): MainViteConfig {
  return {
    build: {
      lib: { entry: ownFile(entry), formats: ['cjs'] },
      externalizeDeps: false,
      sourcemap: 'inline',
      rolldownOptions: { output: { entryFileNames: 'index.cjs' } },
    },
  }
}

export default defineConfig({
  main: selfContained(SHELL_ENTRIES.main),
  preload: selfContained(SHELL_ENTRIES.preload),
})
