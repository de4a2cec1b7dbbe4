import { join, resolve } from 'node:path'
import type { Configuration } from 'electron-builder'
import { baseOf } from '../../renderer/sim/languages/check-languages.ts'
import { HOST_FOLDER } from '../host-module/protocol.ts'
import type { AppFacts } from './app-facts.ts'
import { callHook } from './builder-hooks.ts'
import { extrasOf } from './extra-files.ts'
import { LICENCES_FILE } from './licences.ts'
import type { Order } from './targets.ts'

/** A packaged game cannot be used as Node, debugged as Node, or made to run other code than its own archive's. */
const FUSES: Configuration['electronFuses'] = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  enableEmbeddedAsarIntegrityValidation: true,
  onlyLoadAppFromAsar: true,
  grantFileProtocolExtraPrivileges: false,
  // Apple silicon will not start a program whose signature the fuses have broken.
  resetAdHocDarwinSignature: true,
}

/** The start of the name of everything that is made. */
export function stemOf({ name, version }: AppFacts, { system, arch }: Order): string {
  return `${name}-${version}-${system}-${arch}`
}

/** The project's own `build` lies over ours, key by key within each system's part. It cannot undo the archive. `output` holds the licences. */
export function builderConfig(facts: AppFacts, order: Order, output: string): Configuration {
  const own = facts.build as Configuration
  const stem = stemOf(facts, order)
  const wanted = order.targets
    .filter((target) => target !== 'steam')
    .map((target) => (target === 'installer' ? 'nsis' : target))
  const target = [...new Set(['dir', ...wanted])].map((name) => ({ target: name, arch: order.arch }))
  const productName = inertText(facts.title) || facts.name
  const description = inertText(facts.description)
  const company = inertText(facts.author?.name ?? '') || productName
  const licences = { from: join(output, LICENCES_FILE), to: LICENCES_FILE }
  const extras = (part: Parameters<typeof extrasOf>[0]): ReturnType<typeof extrasOf> =>
    extrasOf(part, facts.folder, order.system)
  return {
    appId: `game.${facts.name}`,
    productName,
    icon: facts.icon,
    artifactName: `${stem}.\${ext}`,
    // All of Chromium's languages take 40 MB. It tells a page of the system's language only if it has that one.
    electronLanguages: ['en-US', ...new Set(facts.languages.map(baseOf).filter((base) => base !== 'en'))],
    publish: null,
    ...own,
    ...(typeof own.electronDist === 'string' && { electronDist: resolve(facts.folder, own.electronDist) }),
    extraMetadata: { description, author: { name: company }, ...own.extraMetadata },
    directories: { output, buildResources: facts.folder },
    files: ['**/*', `!${HOST_FOLDER}`],
    asar: true,
    ...extras({ ...own, extraFiles: [own.extraFiles ?? [], licences].flat() }),
    electronFuses: FUSES,
    // The app is bundled. This tells electron-builder that there is no node_modules to look for.
    beforeBuild: (context) => callHook(own.beforeBuild, context).then(() => false),
    // Linux's archives are packed by us: electron-builder would download tools for them.
    linux: {
      ...own.linux,
      ...extras(own.linux),
      executableName: facts.name,
      target: [{ target: 'dir', arch: order.arch }],
    },
    win: {
      executableName: facts.name,
      ...own.win,
      ...extras(own.win),
      ...(order.system === 'windows' && { target }),
    } as Configuration['win'],
    nsis: { artifactName: `${stem}-setup.\${ext}`, ...own.nsis },
    mac: {
      category: 'public.app-category.games',
      ...own.mac,
      ...extras(own.mac),
      ...(order.system === 'macos' && { target }),
    } as Configuration['mac'],
  }
}

/**
 * electron-builder expands `${…}` in these texts, and writes them into installer scripts and the names of files.
 * Each sign that means something there is replaced by its full-width twin, which reads the same and means nothing.
 * So is the dot of `.app`, which it takes for the end of a macOS bundle's name.
 */
function inertText(words: string): string {
  const fullWidthShift = 0xfee0
  return words
    .replaceAll("'", '’')
    .replace(/["$%*/:<>?\\`|]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + fullWidthShift))
    .replace(/\.(?=app)/g, '．')
    .replace(/^[. -]+|[. ]+$/g, '')
}
