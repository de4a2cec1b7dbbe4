/** What a game's first doc comment says of it: a sentence, and then a line that starts with `Controls:`. */
export function blurbOf(source: string): { blurb: string; controls: string } {
  const comment = /^\s*\/\*\*([\s\S]*?)\*\//.exec(source)?.[1] ?? ''
  const words = comment.replace(/^\s*\*/gm, '').replace(/\s+/g, ' ')
  const [blurb, controls = ''] = words.split('Controls:')
  return { blurb: blurb.trim(), controls: controls.trim() }
}
