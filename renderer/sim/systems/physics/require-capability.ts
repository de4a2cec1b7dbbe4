import type { Adapter, BodyDescription, Capability, JointDescription } from '../../../../physics-adapters/contract.ts'
import { engineNames, engines } from '../../../../physics-adapters/registry/engines.ts'
import { EvenstepError, isEvenstepError } from '../../errors/evenstep-error.ts'
import { either } from '../../errors/wording.ts'

const PART_NEEDS = { polygon: 'polygons', capsule: 'capsules', chain: 'chains' } as const

/** Throws unless the engine can simulate that body. */
export function requireBodySupport(call: string, adapter: Adapter, body: BodyDescription): void {
  for (const { kind } of body.parts) if (kind !== 'circle') requireCapability(call, adapter, PART_NEEDS[kind])
  if (body.bullet) requireCapability(call, adapter, 'bullets')
  if (body.oneWay) requireCapability(call, adapter, 'one-way platforms')
}

/** Throws unless the engine has that joint. */
export function requireJointSupport(
  call: string,
  adapter: Adapter,
  joint: Pick<JointDescription, 'type' | 'breakable'>,
): void {
  requireCapability(call, adapter, `${joint.type} joints`)
  if (joint.breakable) requireCapability(call, adapter, 'breakable joints')
}

/** If the error is that of an engine that lacks a capability: its message, without the call that ran into it. */
export function lackOf(error: Error): string | undefined {
  return isEvenstepError(error) ? /'[^']+' has no [\w -]+\. Choose '.+$/.exec(error.message)?.[0] : undefined
}

function requireCapability(call: string, adapter: Adapter, need: Capability): void {
  if (adapter.capabilities.includes(need)) return
  const isJoint = (capability: string): boolean => capability.endsWith(' joints')
  const lacks = isJoint(need) && !adapter.capabilities.some(isJoint) ? 'joints' : need
  const able = engineNames.filter((name) => engines[name].capabilities.includes(need))
  throw new EvenstepError(`${call}: '${adapter.name}' has no ${lacks}. Choose ${either(able)}.`)
}
