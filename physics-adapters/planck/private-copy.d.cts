export function planckVersion(): string | undefined
export function requirePlanck(): unknown
