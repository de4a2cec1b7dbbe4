/** Beside a built page: its content security policy, for our servers to send as a header. */
export const POLICY_FILE = 'policy.txt'

/** The page runs its own files and nothing else, and can reach nothing but them. Box2D and Rapier need the WebAssembly. */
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

/**
 * What HTML and other renderers need: `style` attributes, workers that are made from the page's own code, as PixiJS's
 * loader's are, and files that are held in memory. None of it reaches outside the page, and no script may be inline.
 */
export const FOR_VIEWS: Allowances = {
  'style-src': ["'unsafe-inline'"],
  'worker-src': ['blob:'],
  'connect-src': ['blob:', 'data:'],
  'font-src': ['data:'],
}
