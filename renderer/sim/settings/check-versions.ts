import { record, refuse, whole } from '../errors/check.ts'

/** A version, and the migrations that lead up to it. `prefix` comes before their fields' names. */
export function checkVersions(call: string, prefix: string, version: unknown, migrations: unknown): void {
  const latest = whole(call, `${prefix}version`, version, 1, 1_000_000)
  for (const [from, migrate] of Object.entries(record(call, `${prefix}migrations`, migrations ?? {}))) {
    whole(call, 'the version that a migration starts from', Number(from), 1, Math.max(1, latest - 1))
    if (typeof migrate !== 'function') refuse(call, `${prefix}migrations.${from}`, 'a function', migrate)
  }
}
