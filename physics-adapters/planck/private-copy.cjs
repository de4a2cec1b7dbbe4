// This is CommonJS because `require` runs a module at once, where `import` lets other code run first.

/** The version that is installed, or undefined in a bundle. */
exports.planckVersion = () => {
  if (!require.cache) return undefined
  // The package does not export its manifest, so that is read by its path.
  return require(require.resolve('planck').replace(/dist[/\\]planck\.js$/, 'package.json')).version
}

/** Runs planck's code anew. The copy shares no class, setting or pool with one that a game imports or requires. */
exports.requirePlanck = () => {
  // A bundle has no cache, and holds this build of planck for us alone: `import` resolves to another file.
  const { cache } = require
  if (!cache) return require('planck')
  const file = require.resolve('planck')
  const shared = cache[file]
  delete cache[file]
  try {
    return require('planck')
  } finally {
    if (shared) cache[file] = shared
    else delete cache[file]
  }
}
