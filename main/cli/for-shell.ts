/** Quoted so that it can be pasted into a POSIX shell, or on Windows into PowerShell. */
export function forShell(path: string): string {
  if (/^[\w./][\w./-]*$/.test(path)) return path
  return `'${path.replaceAll("'", process.platform === 'win32' ? "''" : "'\\''")}'`
}
