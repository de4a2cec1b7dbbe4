const LONGEST_SHOWN = 80

/** A value as an error quotes it: short, and with NaN and undefined spelled out. */
export function show(value: unknown, depth = 0): string {
  let text: string
  if (typeof value === 'string') text = `'${value}'`
  else if (typeof value === 'function') text = 'a function'
  else if (typeof value !== 'object' || value === null) text = String(value)
  else if ('alive' in value && 'tag' in value) text = 'an entity'
  else if (depth > 1) text = Array.isArray(value) ? '[…]' : '{…}'
  else if (Array.isArray(value))
    text = `[${value
      .slice(0, 20)
      .map((item) => show(item, depth + 1))
      .join(', ')}]`
  else {
    const fields = Object.entries(value).slice(0, 8)
    text = `{ ${fields.map(([key, item]) => `${key}: ${show(item, depth + 1)}`).join(', ')} }`
  }
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text
}

/** `'a', 'b' or 'c'` */
export function either(names: readonly string[]): string {
  const quoted = names.map((name) => `'${name}'`)
  return quoted.length < 2 ? quoted.join('') : `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}`
}

/** The sentence that follows an unknown name: the nearest known one, and the choices where they are few. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.'
  const typed = name.slice(0, LONGEST_SHOWN).toLowerCase()
  const distances = known.map((candidate) => editDistance(typed, candidate.toLowerCase()))
  const least = distances.reduce((a, b) => Math.min(a, b))
  const near = least <= Math.max(2, typed.length / 2)
  const nearest = `Did you mean '${known[distances.indexOf(least)]}'?`
  if (known.length > 24) return nearest
  if (near && known.length > 6) return nearest
  return `${near ? `${nearest} ` : ''}Choose ${either(known)}.`
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)))
    row = next
  }
  return row[b.length]
}
