import type { JointDescription } from '../contract.ts'
import type { RowKind } from './joint-row.ts'

/** Anchors nearer than this, in pixels, have no direction between them. */
export const SAME_PLACE = 1e-6

/** The rows that make up a joint. Locks come first. */
export function rowKindsOf(joint: JointDescription): RowKind[] {
  switch (joint.type) {
    case 'distance':
      return joint.length > SAME_PLACE ? ['lock'] : ['lock', 'lock']
    case 'rope':
      return joint.length > SAME_PLACE ? ['stop'] : ['lock', 'lock']
    case 'spring':
      return joint.length > SAME_PLACE ? ['spring'] : ['spring', 'spring']
    case 'drag':
      return ['spring', 'spring']
    case 'weld':
      return ['lock', 'lock', 'lock']
    case 'pin':
    case 'slider': {
      const kinds: RowKind[] = ['lock', 'lock']
      if (joint.motor) kinds.push('motor')
      if (joint.limits) kinds.push('stop', 'stop')
      return kinds
    }
  }
}
