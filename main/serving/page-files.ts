import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { mediaTypeOf } from './media-types.ts'
import { POLICY_FILE, policyOf } from './policy.ts'

export interface PageFile {
  readonly status: number
  readonly headers: Record<string, string>
  readonly body: Uint8Array<ArrayBuffer>
}

/** The answer to a request for a file of a built page, by the path of its URL. Nothing outside `folder` is read. */
export async function pageFile(folder: string, urlPath: string): Promise<PageFile> {
  const names = namesIn(urlPath === '/' ? '/index.html' : urlPath)
  const body = names && (await readFile(join(folder, ...names)).catch(() => undefined))
  // Only a document or a worker takes its policy from a header.
  const isCode = /\.(html|js)$/.test(names?.at(-1) ?? '')
  const policy = isCode && (await readFile(join(folder, POLICY_FILE), 'utf8').catch(() => undefined))
  const headers = {
    'Content-Type': mediaTypeOf(names?.at(-1) ?? ''),
    'Content-Security-Policy': `${policy || policyOf()}; frame-ancestors 'none'`,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
  }
  return { status: body ? 200 : 404, headers, body: body ?? new Uint8Array() }
}

/** Each name is decoded by itself, so that an encoded slash cannot make two of it. */
function namesIn(urlPath: string): string[] | undefined {
  try {
    const names = urlPath.slice(1).split('/').map(decodeURIComponent)
    // Windows drops the dots and spaces that end a name.
    return names.some((name) => /^[. ]*$|[/\\\0]/.test(name)) ? undefined : names
  } catch {
    return undefined
  }
}
