/** GLSL that knows where it was written. */
export interface Glsl {
  readonly text: string
  /** The file and line of one of its own lines, counted from 1, as in a stack. Undefined if that is not known. */
  placeOf(line: number): string | undefined
}

/** Marks a template as GLSL, so that a compile error in it names your file and line. Editors colour it too. */
export function glsl(strings: TemplateStringsArray, ...values: readonly (Glsl | string | number)[]): Glsl {
  const origin = new Error()
  // For each line of the text, how far below the tag it is written. What is interpolated counts as one line.
  const offsets = [0]
  let text = ''
  for (const [index, piece] of strings.entries()) {
    const value = values[index] ?? ''
    const inserted = typeof value === 'object' ? value.text : String(value)
    for (const _ of piece.matchAll(/\n/g)) offsets.push(offsets[offsets.length - 1] + 1)
    for (const _ of inserted.matchAll(/\n/g)) offsets.push(offsets[offsets.length - 1])
    text += piece + inserted
  }
  return {
    text,
    placeOf(line: number): string | undefined {
      // The first frame is this function's, and the second its caller's.
      const caller = [...(origin.stack ?? '').matchAll(/(?:at (?:.*? \()?|@)(.+):(\d+):\d+\)?$/gm)][1]
      return caller && line <= offsets.length ? `${caller[1]}:${Number(caller[2]) + offsets[line - 1]}` : undefined
    },
  }
}
