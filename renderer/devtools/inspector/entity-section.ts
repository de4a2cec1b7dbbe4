import type { Player } from '../../play/player.ts'
import type { InspectedEntity, InspectionEdit } from '../../sim/inspect/inspection.ts'
import { BLENDED_POSE } from '../../sim/picture/blend.ts'
import { POSE } from '../../sim/picture/picture.ts'
import { build } from '../../ui/build.ts'
import { numberField, type Widget } from '../widgets/widgets.ts'
import { MOMENTS, poseAt } from './poses.ts'

/** The fields that share a row, in the order of the rows. */
const PAIRS: readonly (readonly string[])[] = [
  ['x', 'y'],
  ['vx', 'vy'],
  ['angle', 'spin'],
  ['width', 'height'],
  ['scaleX', 'scaleY'],
  ['opacity', 'depth'],
  ['friction', 'restitution'],
  ['damping', 'gravityScale'],
  ['mass'],
]
const UNITS: Readonly<Record<string, string | undefined>> = {
  x: 'px',
  y: 'px',
  vx: 'px/s',
  vy: 'px/s',
  angle: 'rad',
  spin: 'rad/s',
  width: 'px',
  height: 'px',
  damping: '/s',
}

/** The selected entity: its three poses, and its fields to edit. */
export function entitySection(
  player: Player,
  selected: () => InspectedEntity | undefined,
  edit: (edit: InspectionEdit) => Promise<void>,
): Widget {
  const element = build('div', { className: 'es-entity' })
  let builtFor: string | undefined
  let widgets: Widget[] = []

  function rebuild(entity: InspectedEntity): void {
    const { id, name, tag, slot, fields } = entity
    const inputOf = (field: string): Widget =>
      numberField(
        field,
        UNITS[field] ?? '',
        () => (selected() ?? entity).fields[field] ?? 0,
        (value) => edit({ id, field, value }),
      )
    const rows = PAIRS.map((pair) => pair.filter((field) => field in fields).map(inputOf)).filter(
      (row) => row.length > 0,
    )
    const table = poseTable(player, slot)
    widgets = [table, ...rows.flat()]
    element.replaceChildren(
      build('h3', {}, name ?? tag ?? 'Unnamed', ' ', build('small', {}, name && tag ? `${tag} #${id}` : `#${id}`)),
      table.element,
      ...rows.map((row) => build('div', { className: 'es-pairs' }, ...row.map((input) => input.element))),
    )
  }

  function refresh(): void {
    const entity = selected()
    const key = entity ? `${entity.id} ${entity.slot} ${Object.keys(entity.fields)}` : ''
    if (key !== builtFor) {
      builtFor = key
      widgets = []
      if (entity) rebuild(entity)
      else element.replaceChildren(build('p', {}, 'Click an entity to see and edit it.'))
    }
    for (const widget of widgets) widget.refresh()
  }

  return { element, refresh }
}

function poseTable(player: Player, slot: number): Widget {
  const pose = new Float64Array(BLENDED_POSE)
  const rows = MOMENTS.map(({ name, colour }) => {
    const heading = build('th', { scope: 'row' }, name)
    heading.style.color = colour
    return build('tr', {}, heading, ...Array.from({ length: POSE }, () => build('td')))
  })
  const headings = ['', 'x, px', 'y, px', 'angle, rad'].map((name) => build('th', { scope: 'col' }, name))
  return {
    element: build('table', { ariaLabel: 'Poses' }, build('tr', {}, ...headings), ...rows),
    refresh(): void {
      for (const [row, { name }] of MOMENTS.entries()) {
        poseAt(player, slot, name, pose)
        for (let index = 0; index < POSE; index++)
          rows[row].cells[index + 1].textContent = pose[index].toFixed(2).replace(/^-(?=0\.00$)/, '')
      }
    },
  }
}
