import { execFile } from 'node:child_process'
import { chmod, copyFile, cp, mkdir, rm, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { ELECTRON_PACKAGES } from '../launch/system-packages.ts'
import type { AppFacts } from './app-facts.ts'
import { openToAll } from './archives.ts'
import { bytesAt } from './sizes.ts'
import type { Arch } from './targets.ts'

/** Packs an app's folder for Debian and Ubuntu. It installs under /opt, and runs no script. */
export async function writeDeb(file: string, app: string, facts: AppFacts, arch: Arch): Promise<void> {
  const { name } = facts
  const root = `${file}.root`
  const at = async (path: string): Promise<string> => {
    await mkdir(dirname(join(root, path)), { recursive: true })
    return join(root, path)
  }
  await cp(app, await at(`opt/${name}`), { recursive: true })
  await symlink(`/opt/${name}/${name}`, await at(`usr/bin/${name}`))
  await copyFile(facts.icon, await at(`usr/share/pixmaps/${name}.png`))
  await writeFile(await at(`usr/share/applications/${name}.desktop`), desktopEntry(facts))
  const kilobytes = Math.ceil((await bytesAt(root)) / 1024)
  await writeFile(await at('DEBIAN/control'), controlFile(facts, arch, kilobytes))
  await openToAll(root)
  // Ubuntu lets no ordinary program make the namespaces that Chromium's sandbox needs, so its helper runs as root.
  await chmod(join(root, 'opt', name, 'chrome-sandbox'), 0o4755)
  try {
    // Debian 11 cannot read zstd, and xz takes minutes.
    await promisify(execFile)('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z6', '--build', root, file])
  } catch (error) {
    throw new EvenstepError(`dpkg-deb failed: ${(error as { stderr?: string }).stderr?.trim() || messageOf(error)}`)
  } finally {
    await rm(root, { recursive: true })
  }
}

function controlFile(
  { name, version, title, description, author, homepage }: AppFacts,
  arch: Arch,
  kilobytes: number,
): string {
  // Newer releases have renamed some libraries, and Ubuntu's plain libasound2 may be met by an imitation.
  const depends = ELECTRON_PACKAGES.map((plain) => (/^lib(gtk|asound)/.test(plain) ? `${plain}t64 | ${plain}` : plain))
  const fields = {
    Package: name,
    // Debian sorts ~ before the release, as npm does a hyphen.
    Version: version.replaceAll('-', '~'),
    Architecture: arch === 'x64' ? 'amd64' : arch,
    Maintainer: author ? `${author.name}${author.email ? ` <${author.email}>` : ''}` : title,
    'Installed-Size': kilobytes,
    Depends: depends.join(', '),
    Section: 'games',
    Priority: 'optional',
    ...(homepage && { Homepage: homepage }),
    Description: description === title ? title : `${title}\n ${description}`,
  }
  return linesOf(fields, ': ')
}

function desktopEntry({ name, title, description }: AppFacts): string {
  const escaped = (words: string): string => words.replaceAll('\\', '\\\\')
  const fields = {
    Type: 'Application',
    Name: escaped(title),
    ...(description !== title && { Comment: escaped(description) }),
    Exec: `/opt/${name}/${name}`,
    Icon: name,
    Categories: 'Game;',
    StartupWMClass: name,
  }
  return `[Desktop Entry]\n${linesOf(fields, '=')}`
}

function linesOf(fields: object, between: string): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}${between}${value}\n`)
    .join('')
}
