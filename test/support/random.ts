/** Park and Miller's minimal standard generator: the same fractions for the same seed. */
export function seededRandom(seed: number = 1): () => number {
  let state = seed
  return () => {
    state = (state * 48271) % 2147483647
    return state / 2147483647
  }
}
