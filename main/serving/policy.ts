/** Beside a built page: its content security policy, for our servers to send as a header. */
export const POLICY_FILE = 'policy.txt'

/** The page runs its own files and nothing else, and can reach nothing but them. Rapier needs the WebAssembly. */
const LOCKED_DOWN = {
  'default-src': "'none'",
  'script-src': "'self' 'wasm-unsafe-eval'",
  'worker-src': "'self'",
  'style-src': "'self'",
  'img-src': "'self' data: blob:",
  'font-src': "'self'",
  'media-src': "'self' blob:",
  'connect-src': "'self'",
  'base-uri': "'none'",
  'form-action': "'none'",
}

/** Further sources, by directive. */
export type Allowances = { readonly [Directive in keyof typeof LOCKED_DOWN]?: readonly string[] }

/** A page's content security policy: locked down, but for these. */
export function policyOf(...allowances: readonly Allowances[]): string {
  return Object.entries(LOCKED_DOWN)
    .map(([directive, sources]) => {
      const further = allowances.flatMap((allowed) => allowed[directive as keyof Allowances] ?? [])
      return [directive, sources, ...new Set(further)].join(' ')
    })
    .join('; ')
}

/** A named origin may supply data, pictures, fonts and sound, and never code. */
export function allowOrigins(origins: readonly string[]): Allowances {
  return { 'connect-src': origins, 'img-src': origins, 'font-src': origins, 'media-src': origins }
}
