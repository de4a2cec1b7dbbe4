/** The entries of an Electron app, by the folder that each is built into as index.cjs. */
export const SHELL_ENTRIES = { main: 'main/electron/index.ts', preload: 'main/electron/preload.ts' } as const
