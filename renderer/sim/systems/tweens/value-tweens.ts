// Tweens of a look's colours, and of numbers and colours in the game's own data.
import type { Entity } from '../../api/entity.ts'
import { isHandle } from '../../core/data/handle.ts'
import { cssColour, parseColour } from '../../picture/colour.ts'
import { measure, ROUNDING, type Timeline } from './timeline.ts'

type Value = number | string

/** What a look that does not give the field has. */
export const LOOK_DEFAULTS: Readonly<Record<string, Value>> = { tint: '#fff', fill: '#fff', stroke: '#0000', flash: 0 }

/** A tween, which is also its schema in a saved game. */
export interface ValueTween extends Timeline {
  /** An entity, whose look it changes, or an object of the game's. */
  readonly target: object
  readonly field: string
  readonly to: Value
  readonly inScene: boolean
  /** Undefined until its delay is over. */
  from: Value | undefined
}

const share = new Float64Array(1)

export class ValueTweens {
  all: ValueTween[] = []

  /** It replaces an earlier tween of the same field. */
  add(tween: ValueTween): void {
    this.all = [...this.all.filter(({ target, field }) => target !== tween.target || field !== tween.field), tween]
  }

  step(dt: number): void {
    const { all } = this
    let kept = 0
    for (let i = 0; i < all.length; i++) {
      const tween = all[i]
      if (isHandle(tween.target) && !tween.target.alive) continue
      tween.elapsed += dt
      if (tween.elapsed > ROUNDING) advance(tween)
      if (!tween.done) all[kept++] = tween
    }
    if (kept < all.length) all.length = kept
  }
}

function advance(tween: ValueTween): void {
  const { field, to } = tween
  const entity = isHandle(tween.target) ? (tween.target as unknown as Entity) : undefined
  const fields = (entity && tween.from === undefined ? entity.look : tween.target) as Record<string, Value>
  tween.from ??= fields[field] ?? LOOK_DEFAULTS[field]
  measure(tween, share)
  const value = tween.done ? (tween.yoyo ? tween.from : to) : mix(tween.from, to, share[0])
  if (entity) entity.setLook({ [field]: typeof value === 'number' ? Math.max(0, Math.min(1, value)) : value })
  else fields[field] = value
}

/** Colours are mixed channel by channel, as CSS mixes them but with no regard to opacity. */
function mix(from: Value, to: Value, way: number): Value {
  if (typeof to === 'number') return (from as number) + (to - (from as number)) * way
  const [first, last] = [parseColour('tween', 'its start', from), parseColour('tween', 'its end', to)]
  let mixed = 0
  for (let shift = 0; shift < 32; shift += 8) {
    const [a, b] = [(first >>> shift) & 255, (last >>> shift) & 255]
    mixed |= Math.max(0, Math.min(255, Math.round(a + (b - a) * way))) << shift
  }
  return cssColour(mixed)
}
