// Compares two of API Extractor's reports. A line counts as widened if words were only put into it.
const tokensOf = (code) => code.match(/'[^']*'|"[^"]*"|`[^`]*`|[\w$]+|=>|\S/g) ?? []

/** Each declaration by name: its head, and for an interface or a class its members and what it extends. */
function declarationsOf(report) {
  const declarations = new Map()
  for (const block of report.split(/^\/\/ @public.*\n/m).slice(1)) {
    const code = block.replace(/^\s*(\/\/|\/\*\*|\*|```).*\n/gm, '').trim()
    const [, kind, name] = /(interface|class|type|const|function|enum) ([\w$]+)/.exec(code)
    const found = declarations.get(name) ?? { heads: [], members: [], bases: [] }
    declarations.set(name, found)
    if (kind !== 'interface' && kind !== 'class') {
      found.heads.push(code)
      continue
    }
    const [head, ...lines] = code.split('\n')
    const end = lines.lastIndexOf('}')
    const [, bases = ''] = withoutArguments(head).split(' extends ')
    const ownHead = bases ? head.slice(0, head.lastIndexOf(` extends ${tokensOf(bases)[0]}`)) : head.slice(0, -2)
    found.heads.push([ownHead, ...lines.slice(end + 1)].join('\n'))
    found.bases.push(...tokensOf(bases).filter((word) => /^\w/.test(word)))
    found.members.push(
      ...lines
        .slice(0, end)
        .join('\n')
        .split(/^(?= {4}[^\s}])/m),
    )
  }
  return declarations
}

function withoutArguments(code) {
  const shorter = code.replace(/<[^<>]*>/g, '')
  return shorter === code ? code : withoutArguments(shorter)
}

function membersOf(declarations, name) {
  const { members = [], bases = [] } = declarations.get(name) ?? {}
  return [...members, ...bases.flatMap((base) => membersOf(declarations, base))]
}

/** How many parameters a caller must give to the first function in the code. */
function requiredParameters(tokens) {
  let [depth, count] = [0, 0]
  for (let at = tokens.indexOf('('); at >= 0 && at < tokens.length; at++) {
    if ('({[<'.includes(tokens[at])) depth++
    else if (')}]>'.includes(tokens[at]) && --depth === 0) break
    else if (depth === 1 && tokens[at] === ':' && tokens[at - 1] !== '?') count++
  }
  return count
}

const isReadonly = (tokens) => tokens[0] === 'readonly'

function widens(released, present) {
  const [before, after] = [tokensOf(released), tokensOf(present)]
  if (isReadonly(after) && !isReadonly(before)) return false
  let at = isReadonly(before) && !isReadonly(after) ? 1 : 0
  for (const token of after) if (token === before[at]) at++
  return at === before.length && requiredParameters(after) <= requiredParameters(before)
}

const memberName = (code) => tokensOf(code).find((token) => token !== 'readonly')
const oneLine = (code) => code.trim().replace(/\s+/g, ' ')

/** The lines of the released report that the present one has lost or narrowed, each after its declaration's name. */
export function lostLines(releasedReport, presentReport) {
  const [released, present] = [declarationsOf(releasedReport), declarationsOf(presentReport)]
  return [...released].flatMap(([name, { heads }]) => {
    const lostHeads = heads.filter((head) => !present.get(name)?.heads.some((now) => widens(head, now)))
    const members = membersOf(present, name)
    const lostMembers = membersOf(released, name).filter(
      (member) => !members.some((now) => memberName(now) === memberName(member) && widens(member, now)),
    )
    return [...lostHeads, ...lostMembers].map((line) => `${name}: ${oneLine(line)}`)
  })
}
