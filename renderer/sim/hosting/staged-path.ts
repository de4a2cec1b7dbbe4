/**
 * The path under which a page holds one of a game's files: its own, in signs that need no escape in a URL. Under
 * Linux's C locale, in which Steam starts games, Electron cannot find a name in its archive that is not ASCII.
 */
export function stagedPath(path: string): string {
  return path.replace(/[^\w./-]/g, (sign) => `~${sign.charCodeAt(0).toString(36)}~`)
}
