// What pages, workers, Node and Deno all have beyond the language. The simulation compiles against nothing else.
declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>
}
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean })
  decode(bytes: Uint8Array): string
}
declare const performance: { now(): number }
declare function atob(base64: string): string
declare function btoa(binary: string): string
declare function structuredClone<Value>(value: Value): Value
declare const console: { warn(message: string): void }
