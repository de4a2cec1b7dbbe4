/** Chromium ends a closed tab after 500 ms. */
const LAST_WRITES_MS = 400

/**
 * Keeps an unloading page alive while a worker or the database finishes its last writes. Such a page gets no further
 * event, and without shared memory it cannot learn that they are done.
 */
export function waitForLastWrites(): void {
  const endMs = performance.now() + LAST_WRITES_MS
  while (performance.now() < endMs) {}
}
