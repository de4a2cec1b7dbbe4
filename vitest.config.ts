import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** By mode: `npm test`, `npm run test:slow` and `npm run soak`. */
const FILES: Record<string, { include: string[]; exclude?: string[] }> = {
  test: { include: ['test/**/*.test.ts'], exclude: ['**/*.slow.test.ts', '**/node_modules/**'] },
  slow: { include: ['test/**/*.slow.test.ts'] },
  soak: { include: ['test/soak/*.soak.ts'] },
}

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: {
      'evenstep/adapter': source('physics-adapters/index.ts'),
      'evenstep/conformance': source('conformance/index.ts'),
      'evenstep/effects': source('renderer/effects/index.ts'),
      'evenstep/host': source('main/host-module/library/index.ts'),
      'evenstep/steam': source('main/host-module/library/steam.ts'),
      'evenstep/physics': source('renderer/own-physics/index.ts'),
      'evenstep/matter': source('renderer/own-physics/matter/index.ts'),
      'evenstep/planck': source('renderer/own-physics/planck/index.ts'),
      'evenstep/testing': source('main/testing/index.ts'),
      evenstep: source('renderer/index.ts'),
    },
  },
  test: {
    ...(FILES[mode] ?? FILES.test),
    testTimeout: mode === 'soak' ? 3_600_000 : 120_000,
    hookTimeout: 240_000,
    // Most tests wait on a process of their own, so a machine with two cores has room for two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
}))
