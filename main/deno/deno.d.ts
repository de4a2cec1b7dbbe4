// The part of Deno's own API that the host uses.
declare namespace Deno {
  const args: string[]
  const stdin: { readSync(into: Uint8Array): number | null }
  function exit(code?: number): never
  function serve(
    options: { hostname: string; port: number; onListen(): void },
    handler: (request: Request) => Response | Promise<Response>,
  ): { readonly addr: { readonly port: number } }
  function upgradeWebSocket(request: Request): { socket: WebSocket; response: Response }
}
