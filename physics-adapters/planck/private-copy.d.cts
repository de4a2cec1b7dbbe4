export function requirePlanck(): unknown
