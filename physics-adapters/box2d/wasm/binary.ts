// The bundler replaces this module in a page and under Deno. See main/bundle/box2d-binaries.ts.

interface NodeProcess {
  getBuiltinModule(name: 'fs'): { readFileSync(file: unknown): Uint8Array }
}
declare const process: NodeProcess
declare const URL: new (path: string, base: string) => unknown

/** Reads the WebAssembly of one of box2d3-wasm's builds. */
export async function readBinary(build: 'deluxe' | 'compat'): Promise<Uint8Array> {
  const entry = (import.meta as { resolve(name: string): string }).resolve('box2d3-wasm')
  return process.getBuiltinModule('fs').readFileSync(new URL(`${build}/Box2D.${build}.wasm`, entry))
}
