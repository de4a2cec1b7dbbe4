// The part of Deno's own API that the host uses.
declare namespace Deno {
  const args: string[]
  const stdin: { readonly readable: ReadableStream<Uint8Array<ArrayBuffer>> }
  function exit(code?: number): never
  function serve(
    options: { hostname: string; port: number; onListen(): void },
    handler: (request: Request) => Response | Promise<Response>,
  ): { readonly addr: { readonly port: number } }
  function upgradeWebSocket(request: Request): { socket: WebSocket; response: Response }
}
