#!/usr/bin/env node
import { existsSync } from 'node:fs'

process.setSourceMapsEnabled(true)

// A checkout runs its source as it stands, so that it is never behind a stale build.
const source = new URL('../main/cli/index.ts', import.meta.url)
const isCheckout = existsSync(source)
if (isCheckout) await import('../scripts/allow-typescript.js')
await import(isCheckout ? source.href : '../dist/main/cli/index.js')
