// `evenstep dev` starts Electron through electron-vite, which builds nothing here. Every command builds the main
// process and the preload with main/bundle/build-shell.ts and the page with build-page.ts, so that what is tried
// in development is what ships.
import { defineConfig } from 'electron-vite'

export default defineConfig({})
