// The `extraFiles` and `extraResources` of a project's `build`.
import { resolve } from 'node:path'
import type { Configuration, FileSet } from 'electron-builder'
import type { System } from './targets.ts'

type Extras = Pick<Configuration, 'extraFiles' | 'extraResources'>
type Found = Record<keyof Extras, FileSet[]>

/** The folders of a bundle's Contents/ that macOS can sign. It refuses a bundle with anything loose beside them. */
const BUNDLE_FOLDER = /^(\.\/)?(MacOS|Resources|Frameworks|PlugIns|Helpers|Library|XPCServices|SharedSupport)(\/|$)/

/** Both lists, with paths from the project's folder. electron-builder would look in the staged app. */
export function extrasOf(extras: Extras | null | undefined, folder: string, system: System): Found {
  const [files, resources] = [fileSetsOf(extras?.extraFiles, folder), fileSetsOf(extras?.extraResources, folder)]
  const isLoose = ({ to = '' }: FileSet): boolean => system === 'macos' && !BUNDLE_FOLDER.test(to)
  return { extraFiles: files.filter((set) => !isLoose(set)), extraResources: [...resources, ...files.filter(isLoose)] }
}

function fileSetsOf(listed: Extras['extraFiles'], folder: string): FileSet[] {
  const entries = [listed ?? []].flat()
  // Patterns stay in one set, so that one with '!' takes away from the others.
  const filter = entries.filter((entry) => typeof entry === 'string')
  const sets = entries.filter((entry) => typeof entry !== 'string')
  return [
    ...(filter.length > 0 ? [{ from: folder, filter }] : []),
    ...sets.map((set) => ({ ...set, from: resolve(folder, set.from ?? '.') })),
  ]
}
